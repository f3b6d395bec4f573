package browser

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// flags returns how the browser is started, for a page on host.
func flags(host string, root bool) map[string]any {
	return map[string]any{
		// Chromium's own sandbox refuses to run as root.
		"no-sandbox": root,
		// Every request goes to the page's own server, which passes nothing on.
		"proxy-server": host, "proxy-bypass-list": "<-loopback>", "force-webrtc-ip-handling-policy": "disable_non_proxied_udp",
		// A game then has a process of its own, and the page can stop one that is stuck.
		"site-per-process": true, "enable-features": "IsolateSandboxedIframes", "disable-features": "Translate",
		// A machine with no GPU has no other WebGL.
		"enable-unsafe-swiftshader": true,
	}
}

// Evaluate opens a page, and decodes what a script there promises into result. When it returns, for any reason, the
// browser has gone.
func Evaluate(ctx context.Context, path string, page *url.URL, script string, result any) error {
	profile, err := os.MkdirTemp("", "steplab-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(profile)
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	leash, err := newLeash()
	if err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.UserDataDir(profile), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) { leash.hold(cmd, profile) }))
	for name, value := range flags(page.Host, os.Getuid() == 0) {
		options = append(options, chromedp.Flag(name, value))
	}
	allocator, wait := chromedp.NewExecAllocator(ctx, options...)
	defer wait()
	defer leash.end()
	tab, _ := chromedp.NewContext(allocator, chromedp.WithErrorf(func(string, ...any) {})) // It would log each event that is newer than it is.
	chromedp.ListenTarget(tab, func(event any) {
		if _, crashed := event.(*inspector.EventTargetCrashed); crashed {
			fail(errors.New("the browser's page crashed, perhaps for lack of memory"))
		}
	})

	err = chromedp.Run(tab)
	if err != nil {
		err = whyNotStarted(path, err)
	} else {
		awaited := func(p *runtime.EvaluateParams) *runtime.EvaluateParams { return p.WithAwaitPromise(true) }
		err = chromedp.Run(tab, chromedp.Navigate(page.String()), chromedp.Evaluate(script, result, awaited))
	}
	switch {
	case err != nil && ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.Is(err, context.Canceled):
		return errors.New("the browser closed before it had finished")
	}
	return err
}

func whyNotStarted(path string, err error) error {
	said := strings.TrimSpace(strings.TrimPrefix(err.Error(), "chrome failed to start:"))
	switch lower := strings.ToLower(said); {
	case strings.Contains(lower, "sandbox") || strings.Contains(lower, "namespace"):
		said = "its own sandbox cannot run here, and steplab leaves that on; use an installed Google Chrome, or allow user namespaces, or run as root in a container"
	case said == "":
		said = "it may not be Chrome, Chromium or Edge"
	}
	return fmt.Errorf("%s did not start: %.400s", path, said)
}
