package check

import (
	"slices"
	"testing"

	"github.com/steplab/steplab/internal/check/listing"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestTheCodeOpensOnTheEngineThatWasPicked(t *testing.T) {
	love := setting.Table.Find("loop").Shortcuts[1].Query
	for args, want := range map[codeArgs]string{
		{Query: "loop=fixed"}: "", {Query: "loop=godot"}: "Godot", {Query: "loop=fixed", Picked: "unreal-default"}: "Unreal",
		{Query: "loop=fixed", Picked: love}: "Lua", {Query: "loop=fixed", Picked: "variable"}: "",
	} {
		if got, _ := code(nil, args); got.Opens != want {
			t.Errorf("%+v opens on %q, want %q", args, got.Opens, want)
		}
	}
	for _, k := range loop.Kinds {
		got, _ := code(nil, codeArgs{Picked: k.ID})
		if exists := slices.ContainsFunc(got.Listings, func(l listing.Listing) bool { return l.Name == got.Opens }); exists != (k.Engine != nil) {
			t.Errorf("%s opens on %q", k.ID, got.Opens)
		}
	}
}
