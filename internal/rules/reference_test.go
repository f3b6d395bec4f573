//go:build !js

package rules_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/setting"
)

var update = flag.Bool("update", false, "rewrite the files that are made from the Go code")

const referenceHead = `# Settings

<!-- Made from internal/core/setting/table.go by "make format". Edit the table or the catalogue, not this page. -->

The URL's query, the element's attributes and the command's flags share these keys:

    index.html?loop=variable,fixed&display=30
    <step-lab loop="variable,fixed" display="30"></step-lab>
    steplab run --loop variable,fixed --display 30

- A lane setting takes one value for all lanes, or a comma list with one for each of up to %d lanes.
  Lists must agree in length. Where another setting is a list and ` + "`loop`" + ` is not given, it is ` + "`fixed`" + `.
- Letter case (except in titles) and surrounding spaces do not matter, and a number may carry its unit: ` + "`20ms`" + `.
- In a link or an attribute, a bad value falls back to its default with a notice. A misspelt key gets
  a notice too, and a link's other keys are ignored. The command refuses all of these. Settings of over %d characters in all are refused.
- Changing the scene, seed, recording, a loop or the number of lanes starts the experiment again. The rest
  take effect in mid-run.

| Key | In the page | Values | Default | Per lane | Meaning |
|---|---|---|---|---|---|
`

func reference() string {
	var b strings.Builder
	fmt.Fprintf(&b, referenceHead, setting.MaxLanes, setting.MaxLength)
	for _, d := range setting.Table {
		values, initial, perLane := d.Values(), "none", ""
		if d.Choices != nil {
			values = "`" + strings.ReplaceAll(values, ", ", "`, `") + "`"
		}
		if d.Default != "" {
			initial = "`" + d.Default + "`"
		}
		if d.PerLane {
			perLane = "yes"
		}
		fmt.Fprintf(&b, "| `%s` | %s | %s | %s | %s | %s |\n", d.Key, d.Label, values, initial, perLane, d.Help)
	}
	return b.String()
}

func TestTheSettingsReferenceIsCurrent(t *testing.T) {
	wantCurrent(t, "docs/settings.md", reference(), strings.TrimSpace)
}

// wantCurrent holds a file to the text that it is made from. gist leaves out what may differ.
func wantCurrent(t *testing.T, path, want string, gist func(string) string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(filepath.Join(root, path), []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(filepath.Join(root, path)); err != nil || gist(string(got)) != gist(want) {
		t.Errorf("%s is out of date (%v); run make format", path, err)
	}
}
