package report

import (
	"slices"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// A Heading is what a page writes over a lane. Its Title says what sets the lane
// apart, unless the author has named it, and Traits holds the rest.
type Heading struct{ Title, Traits words.Message }

// A trait is one fact about a lane, worded to lead a title and to follow others.
type trait struct{ first, later words.Message }

// Headings returns each lane's. captured is set while a capture plays in place of the displays.
func Headings(s setting.Settings, captured bool) []Heading {
	traits := make([][]trait, len(s.Lanes))
	for i, spec := range s.Lanes {
		spec.Settings = spec.Loop.Resolve(spec.Settings)
		traits[i] = traitsOf(s, i, spec, captured)
	}
	telling := tellApart(traits)
	headings := make([]Heading, len(s.Lanes))
	for i, own := range traits {
		h := &headings[i]
		if title := s.Title(i); title != "" {
			h.Title = words.New("title.own", "title", title)
			continue
		}
		if !slices.Contains(telling, 0) { // Guards are a detail of the loop, which is now a detail itself.
			own = own[:len(own)-1]
		}
		for n, t := range own {
			switch {
			case !slices.Contains(telling, n) || t.first.ID == "":
				h.Traits = words.Join("list.traits", h.Traits, t.later)
			case h.Title.ID == "":
				h.Title = t.first
			default:
				h.Title = words.Join("list.traits", h.Title, t.later)
			}
		}
	}
	return headings
}

// tellApart picks the traits that it takes to give the lanes different titles.
// The first trait, the loop, stands in if there are none.
func tellApart(traits [][]trait) (picked []int) {
	titles, count := make([]string, len(traits)), 1
	for n := range traits[0] {
		longer, distinct := slices.Clone(titles), 0
		for i := range traits {
			longer[i] += traits[i][n].first.String() + "\n"
			if !slices.Contains(longer[:i], longer[i]) {
				distinct++
			}
		}
		if distinct > count {
			titles, count, picked = longer, distinct, append(picked, n)
		}
	}
	untitled := func(own []trait) bool {
		return !slices.ContainsFunc(picked, func(n int) bool { return own[n].first.ID != "" })
	}
	if slices.ContainsFunc(traits, untitled) {
		picked = append(picked, 0)
	}
	return picked
}

// traitsOf lists a lane's loop, and then what a reader could not guess: a modelled
// device, whatever differs between the lanes, and last its guards. Every lane's list is as long.
func traitsOf(s setting.Settings, index int, spec setting.Lane, captured bool) []trait {
	differs := func(key string) bool { return s.Uses(index, key) && s.Differs(key) }
	when := func(applies bool, first, later words.Message) trait {
		return trait{first.If(applies), later.If(applies)}
	}
	// either words a fault that some lanes have and others do not.
	either := func(key string, has bool, first, later, without words.Message) trait {
		if has {
			return trait{first, later}
		}
		return trait{first: without.If(differs(key))}
	}

	name, guards := Title(spec), words.Message{}
	if spec.Loop.NamedByGuards && !guardsDiffer(s) {
		name = spec.Loop.Name()
		_, guards = Guards(spec)
	}
	display := when(differs("display"), words.New("title.screen"), words.New("trait.screen"))
	if hz := 1 / spec.Display.Seconds(); captured {
		display = trait{later: words.New("trait.captured")}
	} else if spec.Display.Seconds() > 0 {
		display = trait{words.New("title.display", "hz", hz), words.New("trait.display", "hz", hz)}
	}
	blendTitle, blendTrait := Blending(spec.Blend)
	mistake, integrator := words.New("choice."+sim.Mistakes[spec.Mistake]), words.New("choice."+sim.Integrators[spec.Integrator])
	step := words.New("trait.step", "step", spec.StepMs())
	return []trait{
		{name, name},
		either("mistake", s.Scene.Coded && spec.Mistake != sim.NoMistake, mistake, mistake, words.New("title.noMistake")),
		when(differs("integrator") || (s.Scene.Coded && spec.Integrator != sim.SemiImplicit), integrator, integrator),
		when(differs("blend"), blendTitle, blendTrait),
		when(differs("step") || (spec.Loop.Engine != nil && !spec.Loop.StepIsFrame), words.New("title.step", "step", spec.StepMs()), step),
		when(differs("lag"), words.New("title.lag", "lag", spec.Lag), words.New("trait.lag", "lag", spec.Lag)),
		when(differs("render"), words.New("title.render", "render", spec.Render), words.New("trait.render", "render", spec.Render)),
		display,
		either("jitter", spec.Jitter > 0, words.New("title.jitter", "jitter", spec.Jitter), words.New("trait.jitter", "jitter", spec.Jitter), words.New("title.noJitter")),
		either("hitch", spec.Hitch > 0, words.New("trait.hitch", "share", spec.Hitch), words.New("trait.hitch", "share", spec.Hitch), words.New("title.noHitch")),
		either("timer", spec.Timer > 0, words.New("title.timer", "timer", spec.Timer), words.New("trait.timer", "timer", spec.Timer), words.New("title.exactClock")),
		either("smooth", spec.Smooth, words.New("title.smooth"), words.New("trait.smooth"), words.New("title.noSmooth")),
		{later: guards},
	}
}

// guardsDiffer reports whether guards are what the lanes are there to compare.
func guardsDiffer(s setting.Settings) bool {
	return s.Differs("cap") || s.Differs("excess") || s.Differs("clamp") ||
		slices.ContainsFunc(s.Lanes, func(l setting.Lane) bool { return l.Loop.ShowsNoGuard })
}

// retitle gives a report's lanes the page's titles where their loops alone do not
// tell them apart, or where the author has named them.
func retitle(l *lab.Lab, lanes []Lane) {
	alike := false
	for i := range lanes {
		alike = alike || slices.ContainsFunc(lanes[:i], func(other Lane) bool { return other.Title.String() == lanes[i].Title.String() })
	}
	for i, heading := range Headings(l.Settings, l.Lanes[0].Now(false).Captured) {
		if alike || l.Settings.Title(i) != "" {
			lanes[i].Title = heading.Title
		}
	}
}
