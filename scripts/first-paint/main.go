// First-paint prints, as JSON, what the lab page shows until its program has come:
// the settings that its sliders are made from, and a poster of each scene.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/figure/page"
	"github.com/steplab/steplab/internal/figure/still"
	"github.com/steplab/steplab/internal/figure/view"
	"github.com/steplab/steplab/sim"
)

func ask(p *page.Page, name, args string) json.RawMessage {
	var reply bytes.Buffer
	if err := page.Commands.Run(p, name, args, &reply); err != nil {
		log.Fatal(err)
	}
	return reply.Bytes()
}

// poster draws a lane's first picture, with no sky. It is wide, as a wide lane
// shows more scenery. Each shape's class names its ink.
func poster(scene *sim.Scene) string {
	p, box := page.New(func() time.Duration { return 0 }), view.Box{W: 900, H: 300}
	ask(p, "open", `{"pairs":[{"key":"scene","value":"`+scene.ID+`"}]}`)
	if setting.ViewOf(scene) == setting.Scene {
		p.View.Slots = []view.Slot{{Scene: box}}
	}
	p.Frame(0)
	var opaque view.Palette
	for ink := range opaque {
		opaque[ink][3] = 1
	}
	shapes := slices.DeleteFunc(p.View.Shapes, func(s view.Shape) bool { return s.Ink == view.Clip })
	return still.Picture{Width: box.W, Height: box.H, Shapes: shapes}.SVG(still.Style{Palette: &opaque, Dark: &opaque})
}

func main() {
	posters, defaults := map[string]string{}, map[string]string{}
	for _, scene := range sim.Scenes {
		posters[scene.ID] = poster(scene)
	}
	for _, d := range setting.Table {
		defaults[d.Key] = d.Default
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string]any{"schema": ask(nil, "schema", "null"), "defaults": defaults, "posters": posters}); err != nil {
		log.Fatal(err)
	}
}
