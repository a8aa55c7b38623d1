package cli

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/netip"
	"net/url"
	"strconv"

	"github.com/cli/browser"
	"github.com/mdp/qrterminal/v3"
	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/web"
)

// usualPort is the first that is tried.
const usualPort = 2048

type webFlags struct {
	listen      string
	noOpen, lan bool
}

func (a *app) webCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "web", Short: a.T("Play in a browser"), Args: noArgs}
	var f webFlags
	cmd.Flags().Var(parsed(&f.listen, parseHostPort), "listen", a.T("listen on `HOST:PORT`; port 0 takes any that is free"))
	switchFlag(cmd.Flags(), &f.noOpen, "no-open", a.T("do not open a browser"))
	switchFlag(cmd.Flags(), &f.lan, "lan", a.T("let a phone on the same network in, and show it a QR code"))
	rules := a.ruleFlags(cmd)
	a.lookFlags(cmd, gameFlags...)
	cmd.Flags().Lookup("plain").Hidden = true // the settings may have it
	search := a.solverFlags(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		start := core.Start{Override: rules.over}
		var err error
		if start.Rules, err = rules.rules(); err != nil {
			return err
		}
		return a.runLive(search, core.Config{Goal: rules.Goal, Browser: true}, func(ctx context.Context, live liveCore) error {
			return a.serve(ctx, f, web.Config{Core: live.App, Work: live.work, Problems: live.problems, Start: start})
		})
	}
	return cmd
}

func parseHostPort(text string) (string, error) {
	_, port, err := net.SplitHostPort(text)
	if _, portErr := strconv.ParseUint(port, 10, 16); cmp.Or(err, portErr) != nil {
		return "", errs.Errorf("%q is not a HOST:PORT, such as 127.0.0.1:2048", text)
	}
	return text, nil
}

func (a *app) serve(ctx context.Context, f webFlags, config web.Config) error {
	kept, err := a.store.WebAddress()
	if err != nil {
		return err
	}
	config.Secret = kept.Secret
	config.HostName, _, _ = net.SplitHostPort(f.listen)
	if config.Listener, err = a.listen(f, kept); err != nil {
		return err
	}
	defer func() { _ = config.Listener.Close() }() // serving closes it too
	address, err := pageAddress(config.Listener, f.lan, kept.Secret)
	if err != nil {
		return err
	}
	if err := a.print(address); err != nil {
		return err
	}
	if f.lan {
		qrterminal.GenerateHalfBlock(address, qrterminal.L, a.out)
	}
	a.note(a.T("Anyone who has this address can play your games. Ctrl-C stops the server."))
	if !f.noOpen && !f.lan {
		go a.openBrowser(address)
	}
	return web.Serve(ctx, config)
}

// listen keeps to the port that it first found free, so that a bookmark goes on working.
func (a *app) listen(f webFlags, kept store.WebAddress) (net.Listener, error) {
	host := "127.0.0.1"
	if f.lan {
		host = "0.0.0.0"
	}
	isFirstRun := f.listen == "" && kept.Port == 0
	where := cmp.Or(f.listen, net.JoinHostPort(host, strconv.Itoa(cmp.Or(kept.Port, usualPort))))
	listener, err := net.Listen("tcp", where)
	if err != nil && isFirstRun {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, errs.Errorf("cannot listen on %s: %w; if 2048 web is not running already, choose another port with --listen", where, err)
	}
	if isFirstRun {
		kept.Port = int(addressOf(listener).Port())
		if err := a.store.KeepWebAddress(kept); err != nil {
			a.note(a.T("Could not save: %v", err))
		}
	}
	return listener, nil
}

func addressOf(listener net.Listener) netip.AddrPort {
	return netip.MustParseAddrPort(listener.Addr().String())
}

func pageAddress(listener net.Listener, lan bool, secret string) (string, error) {
	at := addressOf(listener)
	host := at.Addr()
	if host.IsUnspecified() {
		host = netip.MustParseAddr("127.0.0.1")
		if lan {
			var err error
			if host, err = lanAddress(); err != nil {
				return "", err
			}
		}
	}
	address := url.URL{Scheme: "http", Host: netip.AddrPortFrom(host, at.Port()).String(), Path: "/" + secret + "/"}
	return address.String(), nil
}

// lanAddress returns this machine's first private IPv4 address. A container's bridge comes after the real interfaces.
func lanAddress() (netip.Addr, error) {
	all, err := net.InterfaceAddrs()
	if err != nil {
		return netip.Addr{}, err
	}
	for _, one := range all {
		if prefix, err := netip.ParsePrefix(one.String()); err == nil && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
			return prefix.Addr(), nil
		}
	}
	return netip.Addr{}, errs.New("this machine has no address on a local network")
}

func (a *app) openBrowser(address string) {
	browser.Stdout = io.Discard
	browser.Stderr = io.Discard
	if browser.OpenURL(address) != nil {
		a.note(a.T("No browser could be opened: open the address yourself."))
	}
}
