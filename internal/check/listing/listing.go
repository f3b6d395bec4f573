// Package listing writes a loop for the reader to take away: as code in seven
// languages, and as the settings to change in five engines.
package listing

import (
	_ "embed" // for the templates

	"github.com/steplab/steplab/internal/core/loop"
)

// A Listing is one loop in one language or engine.
type Listing struct {
	Name string
	// Engine is true if Text says which settings to change, and is not code.
	Engine bool
	Text   string
}

var (
	//go:embed templates/javascript.txt
	javaScript string
	//go:embed templates/go.txt
	golang string
	//go:embed templates/csharp.txt
	cSharp string
	//go:embed templates/cpp.txt
	cpp string
	//go:embed templates/rust.txt
	rust string
	//go:embed templates/python.txt
	python string
	//go:embed templates/lua.txt
	lua string
	//go:embed templates/unity.txt
	unity string
	//go:embed templates/godot.txt
	godot string
	//go:embed templates/unreal.txt
	unreal string
	//go:embed templates/bevy.txt
	bevy string
	//go:embed templates/phaser.txt
	phaser string
)

// templates are in the order that people see them.
var templates = []struct {
	name   string
	engine bool
	text   *string
}{
	{"JavaScript", false, &javaScript},
	{"Go", false, &golang},
	{"C#", false, &cSharp},
	{"C++", false, &cpp},
	{"Rust", false, &rust},
	{"Python", false, &python},
	{"Lua", false, &lua},
	{"Unity", true, &unity},
	{"Godot", true, &godot},
	{"Unreal", true, &unreal},
	{"Bevy", true, &bevy},
	{"Phaser", true, &phaser},
}

// For returns the listings for a step, guards and blend. The step must be valid.
// Smoothing is no part of a listing.
func For(s loop.Settings) []Listing {
	v := valuesOf(s)
	listings := make([]Listing, len(templates))
	for i, t := range templates {
		listings[i] = Listing{Name: t.name, Engine: t.engine, Text: v.fill(*t.text)}
	}
	return listings
}
