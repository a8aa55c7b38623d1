// Package web serves the web app, and joins it to the core over a WebSocket.
package web

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/page"
)

// Config is what the server is given.
type Config struct {
	Listener net.Listener
	// Secret is the first part of every path. HostName, if set, is a name that the server goes by besides its address.
	Secret, HostName string
	// Core has no screen open, and Work is its scheduler. Start says which game a page opens on.
	Core  *core.App
	Work  *core.Background
	Start core.Start
	// Problems brings those that the solver worked around, such as a damaged cache.
	Problems <-chan error
}

type server struct {
	Config
	// lang is a copy, since the core's belongs to the hub's goroutine.
	lang locale.Lang
	hub  *hub
}

// Serve answers pages until ctx ends.
func Serve(ctx context.Context, config Config) error {
	ctx, stop := context.WithCancelCause(ctx)
	s := &server{Config: config, lang: config.Core.Lang, hub: newHub(config)}
	listening := &http.Server{
		Handler: s, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
		BaseContext: func(net.Listener) context.Context { return ctx }, ErrorLog: log.New(io.Discard, "", 0),
	}
	go func() { stop(listening.Serve(config.Listener)) }()
	s.hub.run(ctx)
	err := context.Cause(ctx)
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	return errors.Join(err, listening.Close())
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "+
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
	secret, name, isInside := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch origin := r.Header.Get("Origin"); {
	case !s.isOwnHost(r), origin != "" && origin != "http://"+r.Host:
		http.Error(w, s.lang.T("This server answers only its own page."), http.StatusForbidden)
	case subtle.ConstantTimeCompare([]byte(secret), []byte(s.Secret)) != 1:
		http.Error(w, s.lang.T("This address lacks the secret. Open the one that 2048 web prints."), http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
	case !isInside:
		http.Redirect(w, r, "/"+s.Secret+"/", http.StatusFound)
	case name == "socket":
		s.converse(w, r)
	default:
		s.serveFile(w, r, name)
	}
}

// isOwnHost refuses any other name, since a stranger's can be pointed at this machine.
func (s *server) isOwnHost(r *http.Request) bool {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil { // port 80 is left out
		host = strings.Trim(r.Host, "[]")
	}
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	own := local.AddrPort().Addr().Unmap().WithZone("")
	if named, err := netip.ParseAddr(host); err == nil {
		return named == own
	}
	return strings.EqualFold(host, "localhost") && own.IsLoopback() || s.HostName != "" && strings.EqualFold(host, s.HostName)
}

const markup = `<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>2048</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="app.css">
<script src="app.js" defer></script>
</head>
<body><div id="app"></div><noscript>%s</noscript></body>
</html>
`

func (s *server) serveFile(w http.ResponseWriter, r *http.Request, name string) {
	var kind, text string
	switch name {
	case "":
		kind, text = "text/html", fmt.Sprintf(markup, page.Language(s.lang), s.lang.T("2048 needs JavaScript."))
	case "app.js":
		kind, text = "text/javascript", page.Script
	case "app.css":
		kind, text = "text/css", page.Styles
	case "icon.svg":
		kind, text = "image/svg+xml", page.Icon
	default:
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	_, _ = io.WriteString(w, text) // a page that has gone needs no answer
}
