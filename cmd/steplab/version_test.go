package main

import (
	"encoding/json"
	"os"
	"testing"
)

func TestTheVersionIsThePackages(t *testing.T) {
	text, err := os.ReadFile("../../package.json")
	must(t, err)
	var manifest struct{ Version string }
	must(t, json.Unmarshal(text, &manifest))
	if got := succeed(t, "", "--version"); got != "steplab "+manifest.Version+"\n" {
		t.Errorf("--version prints %q, but package.json has %q; npm run version copies that", got, manifest.Version)
	}
}
