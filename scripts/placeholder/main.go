// Placeholder prints, as JSON, what the lab page shows until its program has loaded:
// Go's own first replies in each language, and a poster of each scene.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/core/words/languages"
	"github.com/steplab/steplab/internal/figure/page"
	"github.com/steplab/steplab/internal/figure/still"
	"github.com/steplab/steplab/internal/figure/view"
	"github.com/steplab/steplab/sim"
)

type replies struct {
	Schema json.RawMessage `json:"schema"`
	// Opened has the default experiment, in each scene.
	Opened map[string]json.RawMessage `json:"opened"`
}

func ask(p *page.Page, name, args string) json.RawMessage {
	var reply bytes.Buffer
	if err := page.Commands.Run(p, name, args, &reply); err != nil {
		log.Fatal(err)
	}
	return reply.Bytes()
}

func open(scene *sim.Scene) (*page.Page, json.RawMessage) {
	p := page.New(func() time.Duration { return 0 })
	return p, ask(p, "open", `{"pairs":[{"key":"scene","value":"`+scene.ID+`"}]}`)
}

// poster draws a lane's first picture, with no sky. It is wide, as a wide lane
// shows more scenery. Each shape's class names its ink.
func poster(p *page.Page) string {
	box := view.Box{W: 900, H: 300}
	p.View.Slots = []view.Slot{{Scene: box}}
	p.Frame(0)
	var opaque view.Palette
	for ink := range opaque {
		opaque[ink][3] = 1
	}
	shapes := slices.DeleteFunc(p.View.Shapes, func(s view.Shape) bool { return s.Ink == view.Clip })
	return still.Picture{Width: box.W, Height: box.H, Shapes: shapes}.SVG(still.Style{Palette: &opaque, Dark: &opaque})
}

func main() {
	spoken, posters := map[string]replies{}, map[string]string{}
	for _, language := range words.Languages {
		words.Use(languages.Of(language))
		spoken[language] = replies{ask(nil, "schema", "null"), map[string]json.RawMessage{}}
		for _, scene := range sim.Scenes {
			_, spoken[language].Opened[scene.ID] = open(scene)
		}
	}
	for _, scene := range sim.Scenes {
		if p, _ := open(scene); !scene.Empty() {
			posters[scene.ID] = poster(p)
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"replies": spoken, "posters": posters}); err != nil {
		log.Fatal(err)
	}
}
