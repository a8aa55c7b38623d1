PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: build extras licenses install uninstall web site pictures

build:
	CGO_ENABLED=0 go build -o build/2048 ./cmd/2048

# The man page and the completions come from the program itself.
extras: build
	build/2048 man --lang en > build/2048.6
	gzip -9 -n < build/2048.6 > build/2048.6.gz
	build/2048 completion bash > build/2048.bash
	build/2048 completion zsh > build/_2048
	build/2048 completion fish > build/2048.fish

# A copy of the program must come with the licences of all that is linked into it.
licenses:
	mkdir -p build
	go run ./internal/dev/licenses > build/LICENSES.txt

install: extras
	mkdir -p "$(ROOT)/bin" "$(ROOT)/share/man/man6" "$(ROOT)/share/bash-completion/completions" \
		"$(ROOT)/share/zsh/site-functions" "$(ROOT)/share/fish/vendor_completions.d"
	install -m 755 build/2048 "$(ROOT)/bin/2048"
	install -m 644 build/2048.6 "$(ROOT)/share/man/man6/2048.6"
	install -m 644 build/2048.bash "$(ROOT)/share/bash-completion/completions/2048"
	install -m 644 build/_2048 "$(ROOT)/share/zsh/site-functions/_2048"
	install -m 644 build/2048.fish "$(ROOT)/share/fish/vendor_completions.d/2048.fish"

uninstall:
	rm -f "$(ROOT)/bin/2048" "$(ROOT)/share/man/man6/2048.6" "$(ROOT)/share/bash-completion/completions/2048" \
		"$(ROOT)/share/zsh/site-functions/_2048" "$(ROOT)/share/fish/vendor_completions.d/2048.fish"

# The web app's bundle is committed, so only a change to web/src needs this, and Node.js.
web:
	cd web && npm ci --ignore-scripts && npm run build

site:
	go run ./internal/dev/site dist/site

# The README's pictures are filmed from the real game. FONTS must cover arrows and Chinese.
FONTS ?= $(shell fc-match -f '%{file}' 'DejaVu Sans Mono'),$(shell fc-match -f '%{file}' 'Noto Sans CJK SC')
FILM = LC_ALL=en_US.UTF-8 TERM=xterm-256color COLORTERM=truecolor go run ./internal/dev/film -fonts "$(FONTS)"
TO_PROGRESS = 2s \x1b 1s \x1b[A \x1b[A \x1b[A \x1b[A \r 3s
GAME = build/2048 --data-dir build/film

pictures: build
	rm -rf build/film build/model
	$(GAME) auto --plain --seed 4 --depth 1 --stop-at 512 > /dev/null
	$(GAME) convert --to score-board -o build/film/start.txt
	$(FILM) -o docs/pictures/play.gif -script '1s a 500ms s 500ms d 500ms s 500ms a 700ms i 2s p + 5s p 1s' \
		-- $(GAME) --load build/film/start.txt --seed 1
	rm -rf build/film
	for seed in 8 1 5 2 6 3; do \
		$(GAME) auto --plain --seed $$seed --player human-model --data-dir build/model > /dev/null && \
		$(GAME) convert --to verse -o build/model/game.vrs --data-dir build/model && \
		$(GAME) import build/model/game.vrs || exit; \
	done
	$(GAME) stats > /dev/null
	$(FILM) -o docs/pictures/review.png -script '4s i 600ms' -- $(GAME) review build/model/game.vrs
	$(FILM) -o docs/pictures/review-zh.png -script '4s i 600ms' -- $(GAME) review build/model/game.vrs --lang zh
	$(FILM) -o docs/pictures/progress.png -script '$(TO_PROGRESS)' -- $(GAME)
	$(FILM) -o docs/pictures/progress-zh.png -script '$(TO_PROGRESS)' -- $(GAME) --lang zh
	$(FILM) -o docs/pictures/puzzle.png -script 2s -- $(GAME) practice
	$(FILM) -o docs/pictures/puzzle-zh.png -script 2s -- $(GAME) practice --lang zh
	cd web && node test/picture.js ../docs/pictures/web.png
