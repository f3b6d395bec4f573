package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/steplab/steplab/cmd/steplab/browser"
)

// This file has the site's command.html check a game. web/src/check/command.ts is the other side.

// grace is how long the page has, after the time-out, to give what it has found by then.
const grace = 5 * time.Second

type errand struct {
	Folder   string `json:"folder"`
	Play     string `json:"play"`
	File     string `json:"file"`
	Size     int64  `json:"size"`
	Language string `json:"language"`
	Ms       int64  `json:"ms"`
}

type answer struct {
	Result          result
	Cause, Blame    string
	Waits           bool
	Outside, Others []string
	Fixes           []fix
}

// A result has the fields that are printed of what window.steplab.check returns, and the whole of it as JSON.
type result struct {
	Verdict, Headline, Page, File string
	Line                          int
	Findings                      []struct {
		ID, Severity, Title, Text, File string
		Line                            int
	}
	Unjudged []string

	whole json.RawMessage
}

func (r *result) UnmarshalJSON(data []byte) error {
	type fields result
	r.whole = append(r.whole, data...)
	return json.Unmarshal(data, (*fields)(r))
}

type fix struct {
	Hunks []struct {
		File, Before, After string
		Line                int
	}
	Tried string
}

func (r checkRequest) ask(ctx context.Context, site fs.FS) (a answer, _ error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return a, failure{fmt.Errorf("cannot listen: %w", err)}
	}
	// Other users of this machine can reach the port, but cannot guess this.
	host, secret := listener.Addr().String(), "/"+rand.Text()
	server := http.Server{Handler: r.handler(site, host, secret), ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	go func() { _ = server.Serve(listener) }() // The page says so if it gets no answer.

	e := errand{Folder: secret + "/files/", File: r.file, Size: r.size, Language: r.language, Ms: r.timeout.Milliseconds()}
	if r.play != "" {
		e.Play = secret + "/play"
	}
	given, _ := json.Marshal(e) // It has only strings and numbers.
	ctx, cancel := context.WithTimeoutCause(ctx, r.timeout+grace, r.tooSlow())
	defer cancel()
	err = browser.Evaluate(ctx, r.browser, &url.URL{Scheme: "http", Host: host, Path: "/command.html"}, "checkForCommand("+string(given)+")", &a)
	if err != nil && !errors.As(err, new(cutShort)) {
		err = failure{err}
	}
	return a, err
}

// handler serves the site, and under secret the game and the play. It is the browser's proxy too, and refuses every other host.
func (r checkRequest) handler(site fs.FS, host, secret string) http.Handler {
	pages := siteHandler(site)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		name, isGame := strings.CutPrefix(request.URL.Path, secret+"/files/")
		switch {
		case request.Host != host:
			http.Error(w, "steplab check uses no network", http.StatusForbidden)
		case isGame:
			if err := serveGame(w, folder(r.folder), name); err != nil {
				http.Error(w, fmt.Sprintf("Cannot read %s: %v.", "./"+name, errors.Unwrap(err)), http.StatusNotFound)
			}
		case request.URL.Path == secret+"/play" && r.play != "":
			http.ServeFile(w, request, r.play)
		default:
			pages.ServeHTTP(w, request)
		}
	})
}

// serveGame sends a file, or lists a folder. It leaves out links that lead outside the game, and what is no ordinary file.
func serveGame(w http.ResponseWriter, game folder, name string) error {
	w.Header().Set("Content-Type", "application/octet-stream")
	if name != "" && !strings.HasSuffix(name, "/") {
		content, err := fs.ReadFile(game, name)
		if err == nil {
			_, _ = w.Write(content) // The page sees a failure.
		}
		return err
	}
	entries, err := fs.ReadDir(game, strings.TrimPrefix(strings.TrimSuffix("./"+name, "/"), "./"))
	if err != nil {
		return err
	}
	type listed struct {
		Name string `json:"name"`
		Size int64  `json:"size"`
	}
	listing := []listed{}
	for _, entry := range entries {
		info, err := game.Stat(name + entry.Name())
		switch {
		case err != nil:
		case info.Mode().IsRegular():
			listing = append(listing, listed{entry.Name(), info.Size()})
		// A package manager links its folders. Any other link to a folder may lead back to itself.
		case entry.IsDir() || (info.IsDir() && strings.Contains(name, "node_modules/")):
			listing = append(listing, listed{Name: entry.Name() + "/"})
		}
	}
	_ = json.NewEncoder(w).Encode(listing)
	return nil
}
