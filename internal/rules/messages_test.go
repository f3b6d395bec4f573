//go:build !js

package rules_test

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/analysis"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/pacing"
	"github.com/steplab/steplab/sim"
)

// A use is one place that names a message, and the values that it gives.
type use struct {
	where, id string
	args      []string
}

var placeholder = regexp.MustCompile(`\{(\w+)(?::(\w*))?\}`)

func namesIn(sentence string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(sentence, -1) {
		names = append(names, match[1])
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// families gives, for an id that is built at run time, all that can follow its section.
func families() map[string][]string {
	f := map[string][]string{"column.": analysis.Columns}
	for _, id := range pacing.IDs {
		f["pacing."] = append(f["pacing."], string(id))
	}
	for _, as := range capture.Meanings {
		f["as."] = append(f["as."], string(as))
	}
	for _, outcome := range judge.Outcomes {
		f["outcome."] = append(f["outcome."], string(outcome))
	}
	for _, s := range sim.Scenes {
		f["scene."] = append(f["scene."], s.ID)
	}
	for _, k := range loop.Kinds {
		f["loop."] = append(f["loop."], k.ID)
		if k.Engine != nil {
			f["engine."] = append(f["engine."], k.ID)
		}
	}
	for _, p := range lab.Devices {
		f["preset."] = append(f["preset."], p.ID)
	}
	for _, e := range lab.Experiments {
		f["preset."], f["watch."] = append(f["preset."], e.ID), append(f["watch."], e.ID)
	}
	for _, d := range setting.Table {
		f["setting."] = append(f["setting."], d.Key)
		choices := d.Choices
		if d.Range != nil {
			f["symbol."], choices = append(f["symbol."], d.Range.Unit), []setting.Choice{d.Range.Word}
		}
		for _, c := range choices {
			if value, ok := strings.CutPrefix(c.Label.ID, "choice."); ok {
				f["choice."] = append(f["choice."], value)
			}
		}
	}
	return f
}

// ids returns every id that "a.b", "a." + x or "a." + x + ".b" can be.
func ids(expr ast.Expr, families map[string][]string) (all []string) {
	if text, ok := literal(expr); ok {
		return []string{text}
	}
	sum, ok := expr.(*ast.BinaryExpr)
	if !ok {
		return nil
	}
	if ending, ok := literal(sum.Y); ok {
		for _, start := range ids(sum.X, families) {
			all = append(all, start+ending)
		}
		return all
	}
	section, _ := literal(sum.X)
	for _, member := range families[section] {
		all = append(all, section+member)
	}
	return all
}

// goUses also returns the sentences that are written in the code, under their places as ids.
func goUses(t *testing.T) (uses []use, inline map[string]string) {
	inline, families := map[string]string{}, families()
	eachNode(t, func(node ast.Node, where token.Position) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return
		}
		name, named := types.ExprString(call.Fun), ids(call.Args[0], families)
		var args []string
		for i := 1; i < len(call.Args); i += 2 {
			arg, _ := literal(call.Args[i])
			args = append(args, arg)
		}
		switch own := within(where.Filename, "internal/core/words"); {
		case name == "words.Join", own && name == "Join":
			args = []string{"first", "rest"}
		case name == "words.Format" && named != nil:
			inline[where.String()], named, args = "{n:"+named[0]+"}", []string{where.String()}, []string{"n"}
		case name == "words.Fill" && named != nil:
			inline[where.String()], named = named[0], []string{where.String()}
		case name == "note" && within(where.Filename, "sim"):
		case name == "say":
			args = []string{"value", "other"}[:len(call.Args)-1]
		case own && (name == "Text" || name == "New"), types.ExprString(call.Args[0]) == "l.id": // The last is what say was given.
		case name != "words.New" && name != "words.Text" && name != "words.Error":
			return
		case named == nil || len(call.Args)%2 == 0:
			t.Errorf("%v: cannot tell which message this is, or its values", where)
		}
		for _, id := range named {
			uses = append(uses, use{where.String(), id, args})
		}
	})
	return uses, inline
}

func pageUses(t *testing.T) (uses []use) {
	label := regexp.MustCompile(`%([a-z]+\.\w+)%|\bwords\.(\w+\.\w+)|words\.fill\(\s*words\.(\w+\.\w+),\s*\{([^}]*)\}|whyMissing\([^(),]+, words\.(\w+\.\w+)`)
	key := regexp.MustCompile(`(?:^|,)\s*(\w+)`)
	for path, text := range sources(t, ".ts", ".html") {
		for _, match := range label.FindAllStringSubmatch(text, -1) {
			u := use{where: path, id: match[1] + match[2] + match[3] + match[5]}
			if match[5] != "" {
				u.args = []string{"address"}
			}
			for _, arg := range key.FindAllStringSubmatch(match[4], -1) {
				u.args = append(u.args, arg[1])
			}
			uses = append(uses, u)
		}
	}
	return uses
}

// audit returns what is wrong between a catalogue and its uses.
func audit(sentences map[string]string, uses []use) (faults []string) {
	// The formats that are not messages in the section "unit".
	builtIn := []string{"", "digits", "short", "padded", "time", "millis", "exact", "percent"}
	for id, sentence := range sentences {
		for _, match := range placeholder.FindAllStringSubmatch(sentence, -1) {
			if !slices.Contains(builtIn, match[2]) {
				uses = append(uses, use{id, "unit." + match[2], []string{"count"}})
			}
		}
	}
	used := map[string]bool{}
	for _, u := range uses {
		used[u.id], used[u.id+"_one"] = true, slices.Contains(u.args, "count")
		sentence, found := sentences[u.id]
		if !found {
			faults = append(faults, u.where+": "+u.id+" is missing")
		} else if takes := namesIn(sentence + sentences[u.id+"_one"]); !slices.Equal(takes, slices.Sorted(slices.Values(u.args))) {
			faults = append(faults, fmt.Sprintf("%s: %s takes %v, and is given %v", u.where, u.id, takes, u.args))
		}
	}
	for id := range sentences {
		if !used[id] {
			faults = append(faults, id+" is not used")
		}
	}
	return slices.Sorted(slices.Values(faults))
}

func TestEveryMessageAndArgumentIsThereAndUsed(t *testing.T) {
	uses, sentences := goUses(t)
	maps.Copy(sentences, words.English())
	for _, fault := range audit(sentences, append(uses, pageUses(t)...)) {
		t.Error(fault)
	}
}

func TestTheAuditFindsEachKindOfFault(t *testing.T) {
	got := audit(
		map[string]string{"a.fine": "{n:time}", "a.spare": "", "a.needs": "{x}", "a.plain": "", "a.plain_one": "", "a.odd": "{n:furlongs}"},
		[]use{{"f", "a.fine", []string{"n"}}, {"f", "a.gone", nil}, {"f", "a.needs", nil}, {"f", "a.plain", []string{"x"}}, {"f", "a.odd", []string{"n"}}},
	)
	want := []string{
		"a.odd: unit.furlongs is missing", "a.plain_one is not used", "a.spare is not used",
		"f: a.gone is missing", "f: a.needs takes [x], and is given []", "f: a.plain takes [], and is given [x]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
