//go:build !js

package rules_test

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/page"
	"github.com/steplab/steplab/internal/figure/view"
	"github.com/steplab/steplab/internal/frames/analysis"
	"github.com/steplab/steplab/internal/lesson/drill"
	"github.com/steplab/steplab/sim"
)

func writeTable[S any](ts *typeScript, name string, table command.Table[S]) {
	var methods string
	for _, key := range slices.Sorted(maps.Keys(table)) {
		args := strings.TrimSuffix("args: "+ts.name(table[key].Args, ""), "args: undefined")
		methods += fmt.Sprintf("%q(%s): %s;\n", key, args, ts.name(table[key].Reply, ""))
	}
	fmt.Fprintf(ts, "\nexport interface %s {\n%s}\n\n", name, methods)
}

func generated() string {
	ts := newTypeScript()
	writeTable(ts, "Commands", page.Commands)
	writeTable(ts, "DrillCommands", drill.Commands)
	writeTable(ts, "CheckCommands", check.Commands)
	writeTable(ts, "Jobs", analysis.Jobs)

	lists := map[string][]string{"USUAL_CONTROLS": setting.MustParse("").Controls(), "LANGUAGES": words.Languages}
	for _, part := range setting.Parts {
		lists["PARTS"] = append(lists["PARTS"], string(part))
		if part.IsStrip() {
			lists["STRIPS"] = append(lists["STRIPS"], string(part))
		}
	}
	lists["USUAL_PARTS"] = strings.Split(setting.Table.Find("show").Default, ",")
	for _, d := range setting.Table {
		for name, belongs := range map[string]bool{"KEYS": true, "LANE_KEYS": d.PerLane, "CONTROL_KEYS": !d.NoControl, "LOOK_KEYS": d.Look} {
			if belongs {
				lists[name] = append(lists[name], d.Key)
			}
		}
	}
	views := map[string]setting.Part{}
	for _, scene := range sim.Scenes {
		if len(scene.Controls) > 0 {
			name := "KEYED_SCENES"
			if scene.Controls[0].Label.ID != "" {
				name = "PAD_SCENES"
			}
			lists[name] = append(lists[name], scene.ID)
		}
		if shown := setting.ViewOf(scene); shown != setting.Scene {
			views[scene.ID] = shown
		}
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		fmt.Fprintf(ts, "export const %s = /* @__PURE__ */ %q.split(\" \");\n", name, strings.Join(lists[name], " "))
	}
	constants := map[string]any{
		"ALL_LANES: number": setting.AllLanes, "USUAL_LANES": len(setting.MustParse("").Lanes), "MAX_LANES": setting.MaxLanes,
		"FLOATS_A_SHAPE": reflect.TypeFor[view.Shape]().NumField(), "BASELINE": view.Baseline, "SCENE_VIEWS: Record<string, Part>": views,
		"PADDING": view.Padding, "LINE_HEIGHT": view.LineHeight, "STRIP_HEIGHT": view.StripHeight, "RAG": view.Rag, "BESIDE": view.Beside, "STACKED": view.Stacked,
	}
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		fmt.Fprintf(ts, "export const %s = ", name)
		_ = plainjson.Write(ts, constants[name]) // A Builder does not fail.
	}
	return ts.String()
}

// api returns the types that the npm package publishes.
func api(t *testing.T) string {
	ts := newTypeScript()
	ts.names, ts.comments = map[string]string{"Lane": "LaneStatus", "Frame": "FrameStatus", "Finding": "Finding"}, docComments(t)
	ts.name(reflect.TypeFor[page.Status](), "")
	return ts.String()
}

func TestTheGeneratedTypeScriptIsCurrent(t *testing.T) {
	// Biome lays the files out afterwards.
	layout := regexp.MustCompile(`[\s;,"|]`)
	plain := func(text string) string { return layout.ReplaceAllString(text, "") }
	wantCurrent(t, "web/src/common/generated.ts", generated(), plain)
	wantCurrent(t, "web/src/element/api.ts", api(t), plain)
}
