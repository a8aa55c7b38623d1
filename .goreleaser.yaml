version: 2
project_name: "2048"

before:
  hooks:
    - make extras licenses

builds:
  - main: ./cmd/2048
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/project/2048/internal/cli.version={{ .Version }}"]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - { src: build/LICENSES.txt, dst: ., strip_parent: true }
      - README*.md
      - CHANGELOG.md
      - docs/*.md
      - docs/internals/*.md
      - docs/pictures/*
      - { src: build/2048.6, dst: man, strip_parent: true }
      - { src: build/2048.bash, dst: completions, strip_parent: true }
      - { src: build/_2048, dst: completions, strip_parent: true }
      - { src: build/2048.fish, dst: completions, strip_parent: true }

nfpms:
  - package_name: 2048-coach
    formats: [deb]
    # Debian's own package of that name has the same command and man page.
    conflicts: ["2048"]
    section: games
    maintainer: The 2048 project
    homepage: https://github.com/project/2048
    description: The sliding-tile game for the terminal, with a solver and a coach
    license: MIT
    contents:
      - { src: build/2048.6.gz, dst: /usr/share/man/man6/2048.6.gz }
      - { src: build/2048.bash, dst: /usr/share/bash-completion/completions/2048 }
      - { src: build/_2048, dst: /usr/share/zsh/vendor-completions/_2048 }
      - { src: build/2048.fish, dst: /usr/share/fish/vendor_completions.d/2048.fish }
      - { src: build/LICENSES.txt, dst: /usr/share/doc/2048-coach/copyright }
