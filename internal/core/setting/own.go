package setting

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// OwnScene stands for a scene that an author has written. It has no physics: the page runs its code, on each lane's
// steps. No setting names it. A centimetre of its View is a pixel of the author's canvas, which starts at the top left.
var OwnScene = &sim.Scene{ID: "own", View: sim.Rect{Left: 0, Bottom: -3, Right: 4, Top: 0}}

// Own reports whether the scene is an author's.
func (s Settings) Own() bool { return s.Scene == OwnScene }

// ParseOwn is Parse for a figure with its author's scene. refused names the settings and controls that only Steplab's scenes have.
func ParseOwn(pairs []Pair) (s Settings, problems, refused []Problem) {
	refuse := func(key string) bool {
		d := Table.Find(strings.ToLower(strings.TrimSpace(key)))
		if d == nil || !d.ofScenes {
			return false
		}
		if !slices.ContainsFunc(refused, func(p Problem) bool { return p.Key == d.Key }) {
			refused = append(refused, Problem{d.Key, words.Error("problem.notInOwn")})
		}
		return true
	}
	s, problems = Parse(slices.DeleteFunc(slices.Clone(pairs), func(p Pair) bool { return refuse(p.Key) }))
	for key := range strings.SplitSeq(s.Text("controls"), ",") {
		refuse(key)
	}
	s.Scene = OwnScene
	return s, problems, refused
}
