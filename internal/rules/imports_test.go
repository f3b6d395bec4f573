//go:build !js

// Package rules_test holds the tests that are about the tree as a whole.
package rules_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../.."
	module = "github.com/steplab/steplab/"
)

// layers run from the bottom up. A package may import its own folder's tree and
// the layers below its own. So the core knows no product, and no product another.
var layers = [][]string{
	{"timestep", "sim"},
	{"internal/core"},
	{"internal/figure"},
	{"web/styles"},
	{"internal/lesson", "internal/check", "internal/frames"},
	{"cmd", "examples"},
	{"bench", "scripts"},
}

func within(path, tree string) bool { return path == tree || strings.HasPrefix(path, tree+"/") }

func place(path string) (layer int, tree string) {
	for layer, trees := range layers {
		for _, tree := range trees {
			if within(path, tree) {
				return layer, tree
			}
		}
	}
	return -1, ""
}

func goList(t *testing.T, goos, goarch string, args ...string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list"}, args...)...)
	list.Dir, list.Env, list.Stderr = root, append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch), os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(out), module, "")), "\n")
}

func TestImportsRunOneWay(t *testing.T) {
	commands, _ := place("cmd")
	const format = `{{if .GoFiles}}{{.ImportPath}} {{join .Imports " "}}{{end}}`
	for _, line := range append(goList(t, "js", "wasm", "-f", format, "./..."), goList(t, "linux", "amd64", "-f", format, "./...")...) {
		words := strings.Fields(line)
		path := words[0]
		layer, tree := place(path)
		if layer < 0 {
			t.Errorf("%s is in no layer", path)
		}
		for _, used := range words[1:] {
			usedLayer, usedTree := place(used)
			browser := used == "syscall/js" || strings.Contains(used, "ebiten")
			switch {
			case usedLayer >= layer && usedTree != tree,
				tree == "timestep" && strings.Contains(used, "."),
				browser && layer < commands && path != "internal/figure/view/webgl",
				strings.Contains(used, "box2d") && tree != "sim":
				t.Errorf("%s imports %s", path, used)
			}
		}
	}
}

func TestThePublicPackagesImportNothingOfTheSite(t *testing.T) {
	for _, path := range goList(t, "linux", "amd64", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", "./timestep", "./sim") {
		if !slices.Contains([]string{"timestep", "sim", "github.com/ByteArena/box2d"}, path) {
			t.Errorf("they import %s", path)
		}
	}
}

func TestTheLightProgramCarriesNothingHeavy(t *testing.T) {
	heavy := regexp.MustCompile(`ebiten|encoding/(json|csv)|net/url|^internal/(frames|check|core/words/languages)`)
	deps := goList(t, "js", "wasm", "-deps", "./cmd/wasm/light")
	if i := slices.IndexFunc(deps, heavy.MatchString); i >= 0 || !slices.Contains(deps, "sim") {
		t.Errorf("the light program is made of %v", deps)
	}
}

func TestOnlyCommandsReadAClock(t *testing.T) {
	clock := regexp.MustCompile(`\btime\.(Now|Since|Until|Sleep|After|Tick|NewTi\w+)\b`)
	const format = `{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`
	for _, path := range goList(t, "js", "wasm", "-f", format, "./timestep", "./sim", "./internal/...") {
		source, err := os.ReadFile(filepath.Clean(path))
		if err != nil {
			t.Fatal(err)
		}
		if call := clock.Find(source); call != nil {
			t.Errorf("%s uses %s", path, call)
		}
	}
}
