#!/bin/sh
# Writes the bundle that the Go program embeds.
set -eu
out=../internal/show/page
{
	echo "The web app includes Preact, under this licence:"
	echo
	cat node_modules/preact/LICENSE
} >$out/NOTICE.txt
esbuild src/main.tsx --bundle --minify --target=es2022 --log-level=warning --outfile=$out/app.js \
	--banner:js="/*! $(tr -s '\n' ' ' <$out/NOTICE.txt)*/"
esbuild src/styles/app.css --bundle --minify --target=chrome111,firefox115,safari16.4 --log-level=warning --outfile=$out/app.css
