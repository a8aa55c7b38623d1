name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          check-latest: true
      - run: go vet ./...
      - run: go test ./...

  thorough:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          check-latest: true
      - uses: golangci/golangci-lint-action@v9
      - run: go test ./...
        env:
          SLOW_TESTS: "1"
      - run: go test -race ./internal/base/parallel ./internal/keep/store ./internal/play/core ./internal/show/tui ./solver
      - run: GOOS=js GOARCH=wasm go test -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" ./internal/play/core -run InABrowser
      - run: make web && git diff --exit-code && npm --prefix web run check
