package main

import (
	"bufio"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	private = "private"
	gzipped = "\x1f\x8b\x08program"
)

// startSite serves a small site on a free port, and returns its folder and HOST:PORT.
func startSite(t *testing.T) (site, address string) {
	t.Helper()
	top := t.TempDir()
	site = filepath.Join(top, "site")
	for name, text := range map[string]string{
		"site/index.html": "home", "site/lab.wasm.gz": gzipped, "site/parts/a.js": "script",
		"outside.txt": private, "site/.env": private, "site/.git/config": private, "site/parts/.hidden": private,
	} {
		writeFile(t, top, name, text)
	}
	for name, target := range map[string]string{"relative": "../outside.txt", "absolute": filepath.Join(top, "outside.txt"), "up": ".."} {
		if err := os.Symlink(target, filepath.Join(site, name)); err != nil {
			t.Fatal(err)
		}
	}
	return site, startServing(t, "--dir", site)
}

// startServing runs serve on a free port until the test ends, and returns its HOST:PORT.
func startServing(t *testing.T, flags ...string) string {
	t.Helper()
	r, w := io.Pipe()
	stop, status := make(chan struct{}), make(chan int, 1)
	go func() {
		status <- execute(append([]string{"serve", "--port", "0"}, flags...), console{out: w, err: w, stop: stop})
	}()
	t.Cleanup(func() {
		close(stop)
		if got := <-status; got != 0 {
			t.Errorf("serve ended with status %d", got)
		}
	})
	line, err := bufio.NewReader(r).ReadString('\n')
	_, address, found := strings.Cut(strings.TrimSuffix(line, "/\n"), "http://")
	if err != nil || !found || !strings.HasPrefix(address, "127.0.0.1:") {
		t.Fatalf("not on loopback: %q, %v", line, err)
	}
	return address
}

func fetch(t *testing.T, method, address, path string, header ...string) (*http.Response, string) {
	t.Helper()
	request, err := http.NewRequest(method, "http://"+address+path, nil)
	if err != nil {
		t.Fatal(err)
	}
	// Asking for gzip by name stops the client from hiding a Content-Encoding.
	request.Header.Set("Accept-Encoding", "gzip")
	for pair := range slices.Chunk(header, 2) {
		request.Header.Set(pair[0], pair[1])
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response, string(body)
}

func TestServeGivesFilesAsTheyAre(t *testing.T) {
	_, address := startSite(t)
	for path, want := range map[string]string{"/": "home", "/?lag=30": "home", "/parts/a.js": "script", "/lab.wasm.gz": gzipped} {
		response, body := fetch(t, http.MethodGet, address, path)
		if response.StatusCode != http.StatusOK || body != want || response.Header.Get("Content-Encoding") != "" {
			t.Errorf("%s: %s, %v, %q", path, response.Status, response.Header, body)
		}
	}
	if response, _ := fetch(t, http.MethodPost, address, "/"); response.StatusCode != http.StatusMethodNotAllowed {
		t.Errorf("POST: %s", response.Status)
	}
}

func TestServeGivesNothingOutsideTheSite(t *testing.T) {
	_, address := startSite(t)
	for _, path := range []string{
		"/../outside.txt", "/%2e%2e/outside.txt", "/..%2foutside.txt", "/parts/../../outside.txt", "/..%5coutside.txt",
		"/relative", "/absolute", "/up/outside.txt", "/.env", "/%2eenv", "/.git/config", "/parts/.hidden", "/parts/", "/parts", "/a%00",
	} {
		if response, body := fetch(t, http.MethodGet, address, path); response.StatusCode != http.StatusNotFound || strings.Contains(body, private) {
			t.Errorf("%s: %s, %q", path, response.Status, body)
		}
	}
}

func TestServeNamesATakenPort(t *testing.T) {
	site, address := startSite(t)
	o := command("", "serve", "--dir", site, "--addr", address)
	if o.status != 2 || strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, address+" is already in use") {
		t.Errorf("%+v", o)
	}
}

func wantAnswer(t *testing.T, address, path string, status int, text string) {
	t.Helper()
	if response, body := fetch(t, http.MethodGet, address, path); response.StatusCode != status || !strings.Contains(body, text) {
		t.Errorf("%s: %s, %q; want %d, %q", path, response.Status, body, status, text)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestServeFollowsAFolderThatIsDeletedAndBuiltAgain(t *testing.T) {
	site, address := startSite(t)
	must(t, os.RemoveAll(site))
	wantAnswer(t, address, "/", http.StatusServiceUnavailable, "being rebuilt")
	writeFile(t, site, "parts/b.js", "new script")
	wantAnswer(t, address, "/lesson.html", http.StatusServiceUnavailable, "being rebuilt")
	writeFile(t, site, "index.html", "new home")
	wantAnswer(t, address, "/", http.StatusOK, "new home")
	wantAnswer(t, address, "/parts/b.js", http.StatusOK, "new script")
	wantAnswer(t, address, "/parts/a.js", http.StatusNotFound, "")
}

func TestServeFollowsAFolderThatIsSwappedAndStillGuardsIt(t *testing.T) {
	site, address := startSite(t)
	next := site + ".next"
	writeFile(t, next, "index.html", "new home")
	writeFile(t, next, ".env", private)
	must(t, os.Symlink("../outside.txt", filepath.Join(next, "link")))
	wantAnswer(t, address, "/", http.StatusOK, "home")
	must(t, os.Rename(site, site+".old"))
	must(t, os.Rename(next, site))
	wantAnswer(t, address, "/", http.StatusOK, "new home")
	for _, path := range []string{"/parts/a.js", "/.env", "/link"} {
		wantAnswer(t, address, path, http.StatusNotFound, "")
	}
}

func TestServeFollowsTheFolderThatItWasStartedIn(t *testing.T) {
	site := filepath.Dir(writeFile(t, t.TempDir(), "site/index.html", "home"))
	t.Chdir(site)
	address := startServing(t, "--dir", ".")
	must(t, os.RemoveAll(site))
	writeFile(t, site, "index.html", "new home")
	wantAnswer(t, address, "/", http.StatusOK, "new home")
}

func TestABrowserKeepsAFileOnlyUntilItChanges(t *testing.T) {
	site, address := startSite(t)
	first, _ := fetch(t, http.MethodGet, address, "/")
	kept := []string{"If-None-Match", first.Header.Get("ETag"), "If-Modified-Since", first.Header.Get("Date")}
	if response, _ := fetch(t, http.MethodGet, address, "/", kept...); response.StatusCode != http.StatusNotModified {
		t.Errorf("unchanged: %s", response.Status)
	}
	writeFile(t, site, "index.html", "HOME")
	if response, body := fetch(t, http.MethodGet, address, "/", kept...); body != "HOME" {
		t.Errorf("changed: %s, %q", response.Status, body)
	}
}

func TestServeGzipsTextOnly(t *testing.T) {
	text := strings.Repeat("step ", 1000)
	site := siteHandler(fstest.MapFS{"index.html": {Data: []byte(text)}, "light.wasm.gz": {Data: []byte(text)}})
	for _, c := range []struct{ path, accepts, want string }{
		{"/", "gzip, deflate, br", "gzip"}, {"/", "", ""}, {"/", "gzip;q=0", ""}, {"/light.wasm.gz", "gzip", ""},
	} {
		request, reply := httptest.NewRequest(http.MethodGet, c.path, nil), httptest.NewRecorder()
		request.Header.Set("Accept-Encoding", c.accepts)
		site.ServeHTTP(reply, request)
		var body io.Reader = reply.Body
		if c.want != "" {
			body, _ = gzip.NewReader(body)
		}
		if got, _ := io.ReadAll(body); string(got) != text || reply.Header().Get("Content-Encoding") != c.want {
			t.Errorf("%s, accepting %q: %d bytes, with %v", c.path, c.accepts, len(got), reply.Header())
		}
	}
}
