package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/words"
)

// This file keeps a verdict within what was seen. It refuses a game that never got going, and names what did not run.

// A Refusal says why a game cannot be judged.
type Refusal struct {
	Text words.Message
	File string
	Line int
	// Unstarted is set if the code never asked for a frame or a timer, and Waits if it may only be waiting for a player.
	Unstarted, Waits bool
}

// begin reads the first run, which says whether there is a game to judge, and how to count its steps.
func (c *Check) begin(r *run, turns []trace.Turn) *Refusal {
	calls, last := 0, 0.0
	for _, t := range turns {
		calls, last = calls+int(1-t.Event), max(last, t.At*(1-t.Event))
	}
	painted := slices.ContainsFunc(turns, func(t trace.Turn) bool { return t.Marks > 0 && t.Event == 0 })
	moves := trace.Moves(turns) >= 3
	c.bare = c.Paste && !moves && (!painted || !r.Listens)
	c.survey = trace.Surveyed(c.Points, r.trace, c.bare, c.Hints)
	stirred := moves || len(c.survey.Moving) > 0
	switch e := r.Thrown; {
	case e != nil && (2*e.Count > calls || (!stirred && (!c.bare || !r.Running)) || (!r.Running && last < trace.RestMs)):
		return &Refusal{Text: words.New("evidence.threw", "error", e.Text), File: e.File, Line: e.Line}
	case calls == 0 && !r.Running:
		return &Refusal{Text: words.Sentences(words.New("evidence.noLoop"), words.New("evidence.play").If(r.Listens)), Unstarted: true, Waits: r.Listens}
	case calls < 3 && c.Paste && !r.Running:
		return &Refusal{Text: words.New("evidence.once"), Unstarted: true}
	case c.Update != "" && (c.survey.Step == trace.None || !strings.HasSuffix(c.Points[c.survey.Step].Name, trace.LastPart(c.Update))):
		return &Refusal{Text: words.New("evidence.noSuchFunction", "name", c.Update)}
	case !stirred && (!c.bare || !c.hasStep()):
		return &Refusal{Text: words.Sentences(words.New("evidence.still"), words.New("evidence.play").If(!c.bare), words.New("evidence.noUpdate").If(c.bare)), Waits: !c.bare}
	}
	return nil
}

// hasStep reports whether the step is more than the loop itself.
func (c *Check) hasStep() bool {
	s := c.survey
	return s.Step != trace.None && (s.Step != s.First || s.Timed || c.Points[s.Step].Hollow)
}

// moved reports whether the game went on, on any plain display.
func (c *Check) moved() bool {
	return !c.bare || slices.ContainsFunc(devices, func(on *device) bool { return on.exact && c.runs[on].speed > 0 })
}

// neverRan returns the lines that can change the game and did not, in the files that were loaded. share is that of those that did.
func (c *Check) neverRan() (points []int, share float64) {
	loaded, all := map[string]bool{}, 0
	for i, p := range c.Points {
		loaded[p.File] = loaded[p.File] || c.ran[i]
	}
	for i, p := range c.Points {
		if p.Kind != trace.Change || p.Aside || p.Unused || !loaded[p.File] {
			continue
		}
		all++
		if !c.ran[i] {
			points = append(points, i)
		}
	}
	share = 1 - float64(len(points))/float64(max(all, 1))
	return slices.CompactFunc(points, func(a, b int) bool {
		return c.Points[a].File == c.Points[b].File && c.Points[a].Line == c.Points[b].Line
	}), share
}

// refusedScript reports whether the browser ran none of one of the game's scripts, as when two declare the same name.
func (c *Check) refusedScript() bool {
	thrown := c.runs[hz60].Thrown
	for i, p := range c.Points {
		if thrown != nil && p.Kind == trace.File && p.File == thrown.File && !c.ran[i] {
			return true
		}
	}
	return false
}

// places lists the first of some lines, file by file.
func (c *Check) places(points []int) words.Message {
	const most = 12
	var parts []words.Message
	var lines []int
	for i, point := range points[:min(len(points), most)] {
		p := &c.Points[point]
		lines = append(lines, p.Line)
		if i+1 < min(len(points), most) && c.Points[points[i+1]].File == p.File {
			continue
		}
		parts, lines = append(parts, placeOf(p.File, lines...)), nil
	}
	return words.Join("list.traits", append(parts, words.New("evidence.more", "more", len(points)-most).If(len(points) > most))...)
}

// unjudged names what did not run, or could not be watched.
func (d *diagnosis) unjudged() []words.Message {
	s, r := d.survey, d.runs[hz60]
	unrun, _ := d.neverRan()
	never := words.Sentences(words.New("evidence.neverRan", "count", len(unrun), "places", d.places(unrun)), words.New("evidence.playOn").If(r.Listens && !d.bare))
	all := []words.Message{never.If(len(unrun) > 0)}
	if d.bare && s.Step != trace.None && d.Points[s.Step].Hollow {
		all = append(all, words.New("evidence.hollow", "name", d.Points[s.Step].Name))
	}
	if n := len(r.turns); n > 0 && (r.Left || !r.Running) && !d.has(Stops) {
		all = append(all, words.New("evidence.ended", "time", r.turns[n-1].At))
	}
	if e := r.Thrown; e != nil && !d.has(Stops) {
		all = append(all, words.New("evidence.error", "error", e.Text, "place", placeOf(e.File, e.Line)))
	}
	if !d.bare {
		all = append(all, words.New("evidence.noSpeed").If(!d.knowsSpeed()),
			words.New("evidence.noStall").If(d.keepsOwnTime() && !s.ByTimer && d.model.untried && !d.playedWhenHidden()))
	}
	return slices.DeleteFunc(all, func(m words.Message) bool { return m.ID == "" })
}

func placeOf(file string, lines ...int) words.Message {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	switch listed := strings.Join(numbers, ", "); {
	case listed == "0":
		return words.New("evidence.inLibrary")
	case file != "":
		return words.New("evidence.inFile", "file", file, "lines", listed)
	case len(lines) == 1:
		return words.New("evidence.line", "lines", listed)
	default:
		return words.New("evidence.lines", "lines", listed)
	}
}
