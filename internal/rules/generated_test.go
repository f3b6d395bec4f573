//go:build !js

package rules_test

import (
	"fmt"
	"go/token"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/page"
	"github.com/steplab/steplab/internal/figure/view"
	"github.com/steplab/steplab/internal/frames/study"
	"github.com/steplab/steplab/sim"
)

// typeScript writes Go's types as plainjson reads and writes them.
type typeScript struct {
	strings.Builder
	declared map[string]reflect.Type
}

// unions lists the values of the string types that have only a few.
var unions = map[reflect.Type]any{
	reflect.TypeFor[judge.Verdict]():  []judge.Verdict{judge.Steady, judge.Slow, judge.Spiral},
	reflect.TypeFor[judge.Severity](): []judge.Severity{judge.Note, judge.Poor, judge.Broken},
	reflect.TypeFor[judge.Health]():   []judge.Health{judge.Good, judge.Health(judge.Poor), judge.Health(judge.Broken)},
	reflect.TypeFor[check.Unit]():     check.Units,
	reflect.TypeFor[page.Key]():       page.Keys,
	reflect.TypeFor[setting.Part]():   setting.Parts,
}

// name returns a type's TypeScript, and first declares any exported struct in it.
func (ts *typeScript) name(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[command.None]():
		return "undefined"
	case kind == reflect.Pointer:
		return ts.name(t.Elem())
	case unions[t] != nil && ts.declared[t.Name()] == nil:
		ts.declared[t.Name()] = t
		fmt.Fprintf(ts, "export type %s = %s;\n", t.Name(), strings.ReplaceAll(strings.Trim(fmt.Sprintf("%q", unions[t]), "[]"), " ", " | "))
	case unions[t] != nil:
	case reflect.Zero(t).CanInt(), reflect.Zero(t).CanFloat():
		return "number"
	case kind == reflect.String, t.Implements(reflect.TypeFor[fmt.Stringer]()):
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Slice, kind == reflect.Array:
		return ts.name(t.Elem()) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + ts.name(t.Elem()) + ">"
	case !token.IsExported(t.Name()):
		return ts.object(t)
	case ts.declared[t.Name()] == nil:
		ts.declared[t.Name()] = t
		fmt.Fprintf(ts, "export type %s = %s;\n", t.Name(), ts.object(t))
	case ts.declared[t.Name()] != t:
		panic(fmt.Sprintf("%v and %v would have one name in TypeScript", t, ts.declared[t.Name()]))
	}
	return t.Name()
}

func (ts *typeScript) object(t reflect.Type) string {
	var members []string
	for _, f := range plainjson.Fields(t) {
		if f.Optional {
			f.Key += "?"
		}
		members = append(members, f.Key+": "+ts.name(f.Type))
	}
	return "{ " + strings.Join(members, "; ") + " }"
}

func writeTable[S any](ts *typeScript, name string, table command.Table[S]) {
	var methods string
	for _, key := range slices.Sorted(maps.Keys(table)) {
		args := strings.TrimSuffix("args: "+ts.name(table[key].Args), "args: undefined")
		methods += fmt.Sprintf("%q(%s): %s;\n", key, args, ts.name(table[key].Reply))
	}
	fmt.Fprintf(ts, "\nexport interface %s {\n%s}\n\n", name, methods)
}

func generated() string {
	ts := &typeScript{declared: map[string]reflect.Type{}}
	ts.WriteString("// Made from the Go code by \"make format\": see internal/rules/generated_test.go. Do not edit.\n\n")
	writeTable(ts, "Commands", page.Commands)
	writeTable(ts, "CheckCommands", check.Commands)
	writeTable(ts, "Jobs", study.Jobs)

	lists := map[string][]string{"USUAL_CONTROLS": setting.MustParse("").Controls(), "LANGUAGES": words.Languages}
	for _, part := range setting.Parts {
		lists["PARTS"] = append(lists["PARTS"], string(part))
	}
	lists["USUAL_PARTS"] = strings.Split(setting.Table.Find("show").Default, ",")
	for _, d := range setting.Table {
		for name, belongs := range map[string]bool{"KEYS": true, "LANE_KEYS": d.PerLane, "CONTROL_KEYS": !d.NoControl} {
			if belongs {
				lists[name] = append(lists[name], d.Key)
			}
		}
	}
	for _, scene := range sim.Scenes {
		if scene.Flown {
			lists["FLOWN_SCENES"] = append(lists["FLOWN_SCENES"], scene.ID)
		}
		if scene.Empty() {
			lists["EMPTY_SCENES"] = append(lists["EMPTY_SCENES"], scene.ID)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		fmt.Fprintf(ts, "export const %s = /* @__PURE__ */ %q.split(\" \");\n", name, strings.Join(lists[name], " "))
	}
	fmt.Fprintf(ts, "export const ALL_LANES: number = %d;\n", setting.AllLanes)
	fmt.Fprintf(ts, "export const USUAL_LANES = %d;\n", len(setting.MustParse("").Lanes))
	fmt.Fprintf(ts, "export const MAX_LANES = %d;\n", setting.MaxLanes)
	fmt.Fprintf(ts, "export const FLOATS_A_SHAPE = %d;\n", reflect.TypeFor[view.Shape]().NumField())
	fmt.Fprintf(ts, "export const STRIP_HEIGHT = %d;\n", view.StripHeight)
	fmt.Fprintf(ts, "export const BASELINE = %v;\n", view.Baseline)
	return ts.String()
}

func TestTheGeneratedTypeScriptIsCurrent(t *testing.T) {
	// Biome lays the file out afterwards.
	layout := regexp.MustCompile(`[\s;,"|]`)
	wantCurrent(t, "web/src/common/generated.ts", generated(), func(text string) string { return layout.ReplaceAllString(text, "") })
}
