#!/bin/sh
# Writes the bundles that the Go programs embed.
set -eu
page=../internal/show/page
site=../internal/dev/site/bundles
{
	echo "The web app includes Preact, under this licence:"
	echo
	cat node_modules/preact/LICENSE
} >$page/NOTICE.txt
notice="/*! $(tr -s '\n' ' ' <$page/NOTICE.txt)*/"

bundle() {
	esbuild --bundle --minify --log-level=warning "$@"
}

bundle src/main.ts --target=es2022 --outfile=$page/app.js --banner:js="$notice"
bundle src/styles/app.css --target=chrome111,firefox115,safari16.4 --outfile=$page/app.css
bundle src/site/main.ts --target=es2022 --outfile=$site/app.js --banner:js="$notice"
bundle src/worker/worker.ts src/worker/service.ts --target=es2022 --outdir=$site
