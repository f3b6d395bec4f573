package lab_test

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

//go:embed testdata/stored.txt
var stored string

// A link is one line of testdata/stored.txt.
type link struct {
	steps                 int64
	hashes, frames, query string
}

func storedLinks(t *testing.T) (links []link) {
	t.Helper()
	for line := range strings.Lines(stored) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		steps, err := strconv.ParseInt(fields[0], 10, 64)
		if err != nil || len(fields) != 4 {
			t.Fatalf("cannot read %q", line)
		}
		links = append(links, link{steps, fields[1], fields[2], fields[3]})
	}
	return links
}

func TestStoredLinksStillOpenWhole(t *testing.T) {
	for _, want := range storedLinks(t) {
		pairs := setting.Split(want.query)
		s, problems := setting.Parse(pairs)
		// An unknown key is no problem to Parse, but here it is a lost setting.
		if problems != nil || slices.ContainsFunc(pairs, func(p setting.Pair) bool { return setting.Table.Find(p.Key) == nil }) {
			t.Errorf("%s does not open whole: %v", want.query, problems)
			continue
		}
		var hashes, frames []string
		for _, ln := range lab.Run(s, lab.Steps(want.steps), nil).Lanes {
			hashes = append(hashes, fmt.Sprintf("%016x", ln.Last().Hash))
			frames = append(frames, strconv.FormatInt(ln.Frames.Count(), 10))
			if ln.Last().StepCount != want.steps || (s.Recording != nil && !ln.World.Inputs.Matched) {
				t.Errorf("%s ran %d steps. %s", want.query, ln.Last().StepCount, report.ReplayNotice(ln))
			}
		}
		if got := (link{want.steps, strings.Join(hashes, ","), strings.Join(frames, ","), want.query}); got != want {
			t.Errorf("got %v\nwant %v", got, want)
		}
	}
}

func TestStoredLinksCoverEverySettingAndChoice(t *testing.T) {
	seen := map[string][]string{}
	for _, l := range storedLinks(t) {
		for _, p := range setting.Split(l.query) {
			seen[p.Key] = append(seen[p.Key], strings.Split(p.Value, ",")...)
		}
	}
	for _, d := range setting.Table {
		if seen[d.Key] == nil {
			t.Errorf("no link sets %s", d.Key)
		}
		for _, c := range d.Choices {
			if d.Key != "burn" && !slices.Contains(seen[d.Key], c.Value) {
				t.Errorf("no link has %s=%s", d.Key, c.Value)
			}
		}
	}
}
