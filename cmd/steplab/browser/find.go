// Package browser runs a script in a Chrome, Chromium or Edge that is already installed.
package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// names are looked for on the PATH. Ubuntu's chromium is a snap, which is slow to start, so it comes late.
var names = []string{
	"google-chrome", "google-chrome-stable", "chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser",
	"microsoft-edge", "microsoft-edge-stable", "chrome", "msedge",
}

// usualPlaces lists where macOS and Windows keep browsers, which is not on the PATH.
func usualPlaces(system string, getenv func(string) string) (places []string) {
	switch system {
	case "darwin":
		for _, home := range []string{"/", getenv("HOME")} {
			for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge"} {
				places = append(places, filepath.Join(home, "Applications", app+".app", "Contents", "MacOS", app))
			}
		}
	case "windows":
		for _, program := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`} {
			for _, name := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if folder := getenv(name); folder != "" {
					places = append(places, folder+`\`+program)
				}
			}
		}
	}
	return places
}

// Find returns the path of a browser, or "" if there is none.
func Find() string {
	for _, name := range append(usualPlaces(runtime.GOOS, os.Getenv), names...) {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}
