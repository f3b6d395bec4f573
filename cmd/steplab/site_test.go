package main

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

var smallSite = fstest.MapFS{
	"index.html":  {Data: []byte("home")},
	"embed.html":  {Data: []byte("figure")},
	"steplab.js":  {Data: []byte("element")},
	"assets/a.js": {Data: []byte("script")},
	"lab.wasm.gz": {Data: []byte(gzipped)},
}

// embedSite puts smallSite inside the program until the test ends.
func embedSite(t *testing.T) { embed(t, smallSite) }

func embed(t *testing.T, site fs.FS) {
	t.Helper()
	var zipped strings.Builder
	w := zip.NewWriter(&zipped)
	must(t, w.AddFS(site))
	must(t, w.Close())
	siteZip = zipped.String()
	t.Cleanup(func() { siteZip = "" })
}

// siteBeside writes a site beside the test's own program.
func siteBeside(t *testing.T) {
	t.Helper()
	dir := besideProgram("site")
	must(t, os.Mkdir(dir, 0o755))
	t.Cleanup(func() { os.RemoveAll(dir) })
	writeFile(t, dir, "index.html", "beside")
	writeFile(t, dir, ".env", private)
}

func wantFile(t *testing.T, dir, name, want string) {
	t.Helper()
	if got, err := fs.ReadFile(os.DirFS(dir), name); string(got) != want || err != nil {
		t.Errorf("%s is %q, %v; want %q", name, got, err, want)
	}
}

func TestACopyWithNoSiteSaysHowToGetOne(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"serve --port 0", "site --out public"} {
		o := command("", strings.Fields(line)...)
		if o.status != 2 || o.out != "" {
			t.Errorf("%s: %+v", line, o)
		}
		wantInOrder(t, o.err, "no site inside", "release", "make install", "steplab-site.zip", "--dir")
	}
	if _, err := os.Stat("public"); err == nil {
		t.Error("an empty folder was left behind")
	}
}

func TestServeTakesTheGivenSiteThenItsOwnThenTheOneBeside(t *testing.T) {
	siteBeside(t)
	wantAnswer(t, startServing(t), "/", http.StatusOK, "beside")
	embedSite(t)
	wantAnswer(t, startServing(t), "/", http.StatusOK, "home")
	given := filepath.Dir(writeFile(t, t.TempDir(), "index.html", "given"))
	wantAnswer(t, startServing(t, "--dir", given), "/", http.StatusOK, "given")
}

func TestServeGivesTheSiteInsideTheProgram(t *testing.T) {
	embedSite(t)
	address := startServing(t)
	for name, file := range smallSite {
		wantAnswer(t, address, "/"+name, http.StatusOK, string(file.Data))
	}
	for _, path := range []string{"/assets", "/assets/", "/missing.html"} {
		wantAnswer(t, address, path, http.StatusNotFound, "")
	}
	response, body := fetch(t, http.MethodGet, address, "/assets/a.js", "Range", "bytes=1-3")
	if body != "cri" || !strings.Contains(response.Header.Get("Content-Type"), "javascript") {
		t.Errorf("part of a script: %q, %v", body, response.Header)
	}
}

func TestSiteWritesEveryFileAndUpdatesAnEarlierCopy(t *testing.T) {
	t.Chdir(t.TempDir())
	embed(t, fstest.MapFS{
		"index.html":    {Data: []byte("an older\nand longer home")},
		"assets/old.js": {Data: []byte("a cached page may need this")},
	})
	succeed(t, "", "site --out blog/steplab")
	writeFile(t, "blog/steplab", "index.html", "an older\r\nand longer home") // as git checks it out on Windows
	embedSite(t)
	wantInOrder(t, succeed(t, "", "site --out blog/steplab"), "5 files", "blog/steplab")
	for name, file := range smallSite {
		wantFile(t, "blog/steplab", name, string(file.Data))
	}
	wantFile(t, "blog/steplab", "assets/old.js", "a cached page may need this")
}

func TestSiteLeavesDotfilesAloneOnBothSides(t *testing.T) {
	siteBeside(t)
	t.Chdir(t.TempDir())
	writeFile(t, ".", ".env", "mine")
	succeed(t, "", "site --out .")
	wantFile(t, ".", "index.html", "beside")
	wantFile(t, ".", ".env", "mine")
}

func TestSiteSparesSomebodysOwnFiles(t *testing.T) {
	embedSite(t)
	t.Chdir(t.TempDir())
	writeFile(t, "blog", "index.html", "mine")
	for out, cause := range map[string]string{"blog": "blog holds other files", "blog/index.html": "not a directory"} {
		if o := command("", "site", "--out", out); o.status != 2 || !strings.Contains(o.err, cause) {
			t.Errorf("%s: %+v", out, o)
		}
	}
	wantFile(t, "blog", "index.html", "mine")
}

func TestSiteReplacesAChangedFileOnlyIfItMust(t *testing.T) {
	embedSite(t)
	for _, recorded := range []bool{true, false} {
		t.Chdir(t.TempDir())
		succeed(t, "", "site --out w")
		if !recorded { // as when it came from the zip
			must(t, os.Remove("w/"+recordName))
		}
		writeFile(t, "w", "index.html", "mine")
		must(t, os.Remove("w/assets/a.js"))
		o := command("", "site", "--out", "w")
		if wantInOrder(t, o.err, "w/index.html", "--force"); o.status != 2 || strings.Contains(o.err, "embed.html") {
			t.Errorf("%+v", o)
		}
		wantFile(t, "w", "index.html", "mine")
		if isFile("w/assets/a.js") {
			t.Error("a refusal wrote some of the site")
		}
		succeed(t, "", "site --out w --force")
		wantFile(t, "w", "index.html", "home")
	}
}
