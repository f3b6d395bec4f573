package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCheckRefusesBadInputBeforeItStartsABrowser(t *testing.T) {
	dir := t.TempDir()
	script, notes := writeFile(t, dir, "game.js", ""), writeFile(t, dir, "game.py", "")
	for says, args := range map[string][]string{
		"was given 0":                  {},
		"was given 2":                  {script, script},
		"there is no file or folder":   {filepath.Join(dir, "gone")},
		"is an address":                {"https://example.org/game/"},
		"is not a folder, a zip":       {notes},
		"--play: there is no file":     {script, "--play", dir},
		"no value given for --play":    {script, "--play"},
		"for --play: it is empty":      {script, "--play="},
		"--timeout takes":              {"--timeout", "0", script},
		"--browser: there is no progr": {script, "--browser", notes + "x"},
		"is a hidden file":             {writeFile(t, dir, ".a.js", "")},
		"--lang":                       {script, "--lang", "xx"},
		"unknown flag --fix":           {script, "--fix"},
	} {
		if o := command("", append([]string{"check"}, args...)...); o.status != 2 || !strings.Contains(o.err, says) || o.out != "" {
			t.Errorf("%v gave %+v, want status 2 and %q", args, o, says)
		}
	}
}

func answerOf(t *testing.T, text string) (a answer) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &a); err != nil {
		t.Fatal(err)
	}
	return a
}

func TestOnlyAGameThatWasJudgedSoundPasses(t *testing.T) {
	r := checkRequest{path: "game", play: "p.json", timeout: 6e10}
	for text, want := range map[string]string{
		`{"result": {"verdict": "sound"}, "blame": "time"}`:                                  "",
		`{"result": {"verdict": "faulty"}}`:                                                  "exit status 3",
		`{"result": {"verdict": "unjudged", "file": "a.js", "line": 2}, "cause": "Oh."}`:     filepath.Join("game", "a.js") + ":2: Oh.",
		`{"result": {"verdict": "unjudged", "headline": "Too little"}, "waits": true}`:       "game: Too little. If it needs a player",
		`{"result": {"verdict": "unjudged"}, "cause": "No.", "outside": ["https://a/b.js"]}`: "same name: https://a/b.js",
		`{"result": {"verdict": "unjudged"}, "blame": "time"}`:                               "not judged within 1m0s",
		`{"result": {"verdict": "unjudged"}, "blame": "play", "cause": "Cut."}`:              "--play p.json: Cut.",
		`{}`: "game: ",
	} {
		if err := r.status(answerOf(t, text)); (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%s gave %v, want %q", text, err, want)
		}
	}
}

func TestAGamesTextStaysTextInATerminal(t *testing.T) {
	var out strings.Builder
	checkRequest{path: "game"}.describe(&out, answerOf(t, `{
		"result": {"verdict": "faulty", "headline": "1 fault found", "unjudged": ["a\n::error::b"], "findings": [
			{"id": "x", "severity": "broken", "title": "T", "text": "\u001b[2J", "file": "a\nb.js", "line": 3},
			{"id": "y", "severity": "note", "title": "N", "text": "Meant.", "file": "c.js", "line": 4}]},
		"fixes": [{"hunks": [{"file": "a\nb.js", "line": 3, "before": "\tx++;\u0007", "after": "x += dt;\ny();"}], "tried": "Gone."}, {}]}`))
	want := `game/a\nb.js:3: T. \x1b[2J [x]
    -   x++;\a
    + x += dt;
    + y();
    Gone.

Note: N. Meant. [y] (game/c.js:4)
Not judged: a ::error::b
1 fault found (game)
`
	if got := out.String(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheBrowserGetsTheGamesFolderAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	game := filepath.Join(dir, "game")
	if err := os.Mkdir(game, 0o755); err != nil {
		t.Fatal(err)
	}
	writeFile(t, game, "a.js", "own")
	for name, target := range map[string]string{"out.js": writeFile(t, dir, "secret", "secret"), "in.js": "a.js", "loop": "."} {
		if err := os.Symlink(target, filepath.Join(game, name)); err != nil {
			t.Skip(err)
		}
	}
	handler := checkRequest{folder: game}.handler(fstest.MapFS{homePage: {}}, "here", "/key")
	for address, want := range map[string]string{
		"http://here/key/files/":          `[{"name":"a.js","size":3},{"name":"in.js","size":3}]` + "\n",
		"http://here/key/files/a.js":      "own",
		"http://here/key/files/out.js":    "",
		"http://here/key/files/../secret": "",
		"http://here/key/play":            "",
		"http://here/files/a.js":          "",
		"http://other/key/files/a.js":     "",
	} {
		reply := httptest.NewRecorder()
		handler.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, address, nil))
		body, _ := io.ReadAll(reply.Body)
		if served := reply.Code == http.StatusOK; served != (want != "") || (served && string(body) != want) {
			t.Errorf("%s gave %d %q, want %q", address, reply.Code, body, want)
		}
	}
}
