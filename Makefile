PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: build extras licenses install uninstall pictures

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

# The README's pictures are filmed from the real game. FONTS must cover arrows and Chinese.
FONTS ?= $(shell fc-match -f '%{file}' 'DejaVu Sans Mono'),$(shell fc-match -f '%{file}' 'Noto Sans CJK SC')
FILM = LC_ALL=en_US.UTF-8 TERM=xterm-256color COLORTERM=truecolor go run ./internal/dev/film -fonts "$(FONTS)"
GAME = build/2048 --data-dir build/film

pictures: build
	rm -rf build/film
	$(GAME) auto --plain --seed 4 --depth 1 --stop-at 512 > /dev/null
	$(GAME) convert --to score-board -o build/film/start.txt
	$(FILM) -o docs/pictures/play.gif -script '1s a 500ms s 500ms d 500ms s 500ms a 700ms i 2s p + 5s p 1s' \
		-- $(GAME) --load build/film/start.txt --seed 1
	$(GAME) auto --plain --seed 3 --player human-model > /dev/null
	$(FILM) -o docs/pictures/review.png -rows 26 -script 4s -- $(GAME) review
	$(FILM) -o docs/pictures/review-zh.png -rows 26 -script 4s -- $(GAME) review --lang zh
	$(FILM) -o docs/pictures/lesson.png -script 1s -- $(GAME) learn snake
	$(FILM) -o docs/pictures/lesson-zh.png -script 1s -- $(GAME) learn snake --lang zh
