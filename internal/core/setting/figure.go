package setting

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// The settings in this file say what a figure shows, and in which language.

// A Part is one of the things that a figure can show.
type Part string

// The parts. All but the buttons are shown once for each lane.
const (
	Title   Part = "title"
	Scene   Part = "scene"
	Gauge   Part = "gauge"
	Verdict Part = "verdict"
	Numbers Part = "numbers"
	Chart   Part = "chart"
	Timing  Part = "timing"
	Motion  Part = "motion"
	Ledger  Part = "ledger"
	Code    Part = "code"
	Buttons Part = "buttons"
)

// Parts lists them all.
var Parts = []Part{Title, Scene, Gauge, Verdict, Numbers, Chart, Timing, Motion, Ledger, Code, Buttons}

// IsStrip reports a view of past frames, which needs width more than it needs a neighbour.
func (p Part) IsStrip() bool { return p == Timing || p == Motion || p == Chart }

func partNames() (names []string) {
	for _, part := range Parts {
		names = append(names, string(part))
	}
	return names
}

func partsForm() words.Message {
	return words.New("values.parts", "parts", strings.Join(partNames(), ", "))
}

func checkShow(value string) (string, error) { return checkList(value, partNames(), partsForm()) }

func storeShow(s *Settings, _ *Lane, value string) {
	s.Show = nil
	for name := range strings.SplitSeq(value, ",") {
		s.Show = append(s.Show, Part(name))
	}
}

// ViewOf returns what is drawn in a scene's place. One with no physics has nothing
// of its own to show, so it shows the timing view.
func ViewOf(scene *sim.Scene) Part {
	if scene.Empty() && scene != OwnScene {
		return Timing
	}
	return Scene
}

// Shown returns the parts that a figure draws. It leaves out a scene that would only repeat another of them.
func (s Settings) Shown() []Part {
	view := ViewOf(s.Scene)
	return slices.DeleteFunc(slices.Clone(s.Show), func(part Part) bool {
		return part == Scene && view != Scene && slices.Contains(s.Show, view)
	})
}

func (t table) checkControls(value string) (string, error) {
	if value == "all" || value == "none" {
		return value, nil
	}
	return checkList(value, t.Keys(), words.New("values.anyControls"))
}

// checkList takes names with commas between, and drops repeats.
func checkList(value string, known []string, form words.Message) (string, error) {
	var names []string
	for name := range strings.SplitSeq(value, ",") {
		name = strings.TrimSpace(name)
		if !slices.Contains(known, name) {
			return "", notAllowed(name, form.String())
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ","), nil
}

// checkLanguage takes a tag with a region or a script too, such as es-MX.
func checkLanguage(value string) (string, error) {
	language, _, _ := strings.Cut(value, "-")
	if !slices.Contains(words.Languages, language) {
		return "", notAllowed(value, strings.Join(words.Languages, ", "))
	}
	return language, nil
}
