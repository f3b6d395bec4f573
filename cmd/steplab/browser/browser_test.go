package browser

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestOnlyRootLosesTheSandbox(t *testing.T) {
	for _, root := range []bool{false, true} {
		if got := flags("host", root)["no-sandbox"]; got != root {
			t.Errorf("as root: %v; no-sandbox: %v", root, got)
		}
	}
}

func TestWhereABrowserIsLookedFor(t *testing.T) {
	getenv := func(name string) string { return map[string]string{"ProgramFiles(x86)": `C:\x86`}[name] }
	if places := usualPlaces("windows", getenv); len(places) != 3 || !slices.Contains(places, `C:\x86\Microsoft\Edge\Application\msedge.exe`) {
		t.Errorf("on Windows: %q", places)
	}
	t.Setenv("PATH", t.TempDir())
	if found := Find(); found != "" && runtime.GOOS == "linux" {
		t.Errorf("with an empty PATH it found %s", found)
	}
}

func TestABrowserThatDoesNotStartIsExplained(t *testing.T) {
	for said, want := range map[string]string{
		"[FATAL] No usable sandbox!": "steplab leaves that on",
		"":                           "may not be Chrome",
		"libnss3.so: not found":      "b did not start: libnss3.so: not found",
	} {
		if got := whyNotStarted("b", errors.New("chrome failed to start:\n"+said)); !strings.Contains(got.Error(), want) {
			t.Errorf("%q gave %v", said, got)
		}
	}
}
