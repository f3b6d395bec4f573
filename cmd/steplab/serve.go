package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const serveUsage = `Serves the built site until it is stopped.

Usage:
  steplab serve [--addr HOST:PORT | --port N] [--dir SITE]

  --addr HOST:PORT  where to listen (default 127.0.0.1:8080: this machine only)
  --port N          another port on the same host; 0 picks a free one
  --dir SITE        the site's folder (default: the site inside this program,
                    or if it has none, the folder "site" beside it)
`

func serve(args []string, c console) error {
	flags := flag.NewFlagSet("serve", flag.ContinueOnError)
	addr, port := flags.String("addr", "127.0.0.1:8080", ""), flags.String("port", "", "")
	find := ownSite
	flags.Func("dir", "", func(dir string) error {
		find = func() (fs.FS, error) { return givenSite(dir) }
		return nil
	})
	if err := parseFlags(flags, args, c, func() string { return serveUsage }); err != nil {
		return err
	}
	address, err := joinAddress(*addr, *port)
	if err != nil {
		return err
	}
	site, err := find()
	if err != nil {
		return err
	}

	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use; choose another port with --port, or with make run PORT=N", address)
	} else if err != nil {
		return fmt.Errorf("cannot listen: %w", err)
	}
	fmt.Fprintf(c.out, "Steplab is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: siteHandler(site), ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return failure{err}
	case <-c.stop:
		return nil
	}
}

func joinAddress(addr, port string) (string, error) {
	host, usual, err := net.SplitHostPort(addr)
	if err != nil {
		return "", fmt.Errorf("--addr: %q is not HOST:PORT", addr)
	}
	if port == "" {
		port = usual
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", fmt.Errorf("the port %q is not a number from 0 to 65535", port)
	}
	return net.JoinHostPort(host, port), nil
}

// compressed gzips text for a browser that takes it. The lab's script is then a third of the size.
func compressed(reply http.Header, r *http.Request, name string, content []byte) []byte {
	const onePacket = 1200
	if len(content) < onePacket || !slices.Contains([]string{".html", ".js", ".css", ".svg", ".json"}, path.Ext(name)) {
		return content
	}
	reply.Set("Vary", "Accept-Encoding")
	if !slices.Contains(strings.Split(strings.ReplaceAll(r.Header.Get("Accept-Encoding"), " ", ""), ","), "gzip") {
		return content
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(content) // A buffer cannot fail.
	_ = w.Close()
	reply.Set("Content-Encoding", "gzip")
	return packed.Bytes()
}

// siteHandler serves files, and neither listings nor dotfiles.
func siteHandler(site fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "only GET and HEAD", http.StatusMethodNotAllowed)
			return
		}
		// Browsers keep the files but ask each time, so that a rebuild shows at once.
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		name := cmp.Or(path.Clean("/" + r.URL.Path)[1:], homePage)
		content, err := readPublic(site, name)
		switch {
		case err == nil:
			content = compressed(w.Header(), r, name, content)
			// Dates cannot tell builds apart: the site inside the program has the same one in every version.
			w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(content)))
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		case !isPublic(site, homePage):
			w.Header().Set("Retry-After", "1")
			http.Error(w, "The site's folder is gone, or has no index.html. If it is being rebuilt, reload when that ends.", http.StatusServiceUnavailable)
		default:
			http.NotFound(w, r)
		}
	})
}
