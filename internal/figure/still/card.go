package still

import (
	"math"
	"strings"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/view"
	"github.com/steplab/steplab/sim"
)

// A Card is all that a picture can say of one lane.
type Card struct {
	Title, Traits, Headline, Caption, Note, Code string
	Health                                       finding.Health
	Hung, Dropping                               bool
	Numbers, Ledger                              []Row
	// Shares holds the percentages of time simulated, waiting and dropped.
	Shares [3]float64
}

// A Row is a value with its name.
type Row struct{ Name, Value string }

const (
	// Every part ends with this much space.
	partGap = 8
	line    = view.LineHeight
	// longestCaption is in letters.
	longestCaption = 100
)

func describe(cards []Card) string {
	var all words.Message
	for i, c := range cards {
		all = words.Sentences(all, words.New("figure.announce", "letter", lab.Letter(i), "title", c.Title, "headline", c.Headline, "caption", c.Caption))
	}
	return all.String()
}

// part draws one part of the lane with the given index, at the top of a box with no height yet. It returns the height.
func (s *sheet) part(part setting.Part, index int, c *Card, at view.Box) float64 {
	slot, ink := &s.view.Slots[index], view.LaneInk(index)
	if part == setting.Scene {
		part = setting.ViewOf(s.player.Settings.Scene)
	}
	at.H = view.StripHeight
	switch part {
	case setting.Title:
		at.H = s.title(index, c, at)
	case setting.Scene:
		// A picture can be much wider than an embed's lanes, and its scene then goes on growing.
		at.H = view.Beside.Height(at.W, 0.4)
		if s.rows {
			at.H = view.Stacked.Height(at.W, 0.3)
		}
		slot.Scene = at
		s.scene(c, at)
	case setting.Gauge:
		slot.Gauge = view.Box{X: at.X, Y: at.Y, W: at.W, H: 12}
		at.H = s.gaugeKey(c, at)
	case setting.Verdict:
		at.H = s.verdict(c, at)
	case setting.Numbers:
		at.H = s.numbers(c, at)
	case setting.Chart:
		slot.Chart = at
	case setting.Timing:
		slot.Timing = at
	case setting.Motion:
		slot.Motion = at
	case setting.Ledger:
		at.H = s.ledger(c, ink, at)
	case setting.Code:
		at.H = s.code(c, at)
	case setting.Buttons:
		return 0
	}
	return at.H + partGap
}

// write adds a line whose middle is at y.
func (s *sheet) write(x, y float64, style view.Text, text string) {
	if text != "" {
		style.X, style.Y, style.Words = x, y, text
		s.texts = append(s.texts, style)
	}
}

// paragraph writes as many lines as it takes from the top of a box, and returns their height.
func (s *sheet) paragraph(at view.Box, style view.Text, text string) (height float64) {
	for _, row := range wrap(text, style, at.W) {
		s.write(at.X, at.Y+height+line/2, style, row)
		height += line
	}
	return height
}

func plain(size float64, ink sim.Tone) view.Text { return view.Text{Size: size, Ink: int(ink)} }
func bold(size float64, ink sim.Tone) view.Text {
	return view.Text{Size: size, Ink: int(ink), Bold: true}
}

func (s *sheet) title(index int, c *Card, at view.Box) float64 {
	s.fill(view.Box{X: at.X, Y: at.Y, W: 20, H: 20}, view.LaneInk(index), 1, 6)
	letter := bold(12, view.InkOnLane+sim.Tone(index))
	letter.Anchor = 0.5
	s.write(at.X+10, at.Y+10, letter, lab.Letter(index))
	at.X, at.Y, at.W = at.X+28, at.Y+2, at.W-28
	height := s.paragraph(at, bold(14, view.InkText), c.Title)
	at.Y += height
	return 4 + height + s.paragraph(at, plain(12, view.InkMuted), c.Traits)
}

func (s *sheet) scene(c *Card, at view.Box) {
	s.sky(at)
	if c.Hung {
		frozen := bold(18, view.InkText)
		frozen.Anchor = 0.5
		s.fill(at, view.InkCard, 0.6, view.SceneRadius)
		s.write(at.X+at.W/2, at.Y+at.H/2, frozen, words.Text("figure.frozen"))
	} else if note := plain(11, view.InkText); c.Note != "" && widthOf(c.Note, note) < at.W-22 {
		s.fill(view.Box{X: at.X + 6, Y: at.Y + at.H - 24, W: widthOf(c.Note, note) + 10, H: 18}, view.InkCard, 1, 6)
		note.Anchor = 0.5
		s.write(at.X+11+widthOf(c.Note, note)/2, at.Y+at.H-15, note, c.Note)
	}
}

func (s *sheet) gaugeKey(c *Card, at view.Box) float64 {
	key, waiting := plain(11, view.InkMuted), words.Text("figure.waiting")
	s.write(at.X, at.Y+22, key, waiting)
	s.write(at.X+max(at.W/7+4, widthOf(waiting, key)+6), at.Y+22, key, words.Text("figure.steps"))
	if c.Dropping {
		key.Ink, key.Anchor = int(view.InkBad), 1
		s.write(at.X+at.W, at.Y+22, key, words.Text("figure.dropped"))
	}
	return 26
}

func (s *sheet) verdict(c *Card, at view.Box) float64 {
	ink := view.InkBad
	if c.Health == finding.Good {
		ink = view.InkGood
	} else if c.Health == finding.Health(finding.Poor) {
		ink = view.InkWarn
	}
	s.fill(view.Box{X: at.X, Y: at.Y + 3.5, W: 9, H: 9}, ink, 1, 4.5)
	height := 2 + s.paragraph(view.Box{X: at.X + 14, Y: at.Y, W: at.W - 14}, bold(13, ink), c.Headline)
	at.Y += height
	style := plain(12, view.InkText)
	caption := s.paragraph(at, style, c.Caption)
	if s.Steady {
		return line + 2 + line*math.Ceil(longestCaption*widthOf("n", style)/(at.W-view.Rag))
	}
	return height + caption
}

func (s *sheet) numbers(c *Card, at view.Box) float64 {
	const room = 62
	columns := min(max(int(at.W/room), 1), len(c.Numbers))
	columns -= columns / 3 * (columns % 2) // Three and one would look lost.
	for i, row := range c.Numbers {
		x, y := at.X+float64(i%columns)*min(at.W/float64(columns), 90), at.Y+float64(i/columns)*2*line
		s.write(x, y+line/2, plain(11, view.InkMuted), row.Name)
		s.write(x, y+1.5*line, bold(13, view.InkText), row.Value)
	}
	return float64(len(c.Numbers)/columns) * 2 * line
}

func (s *sheet) ledger(c *Card, ink sim.Tone, at view.Box) float64 {
	bar := view.Box{X: at.X, Y: at.Y, W: at.W, H: 10}
	s.fill(bar, view.InkTrack, 1, 0)
	for i, own := range [...]sim.Tone{ink, view.InkWaiting, sim.Alert} {
		bar.W = min(at.W*c.Shares[i]/100, at.X+at.W-bar.X)
		s.fill(bar, own, 1, 0)
		bar.X += bar.W
	}
	value := plain(12, view.InkText)
	value.Anchor = 1
	for i, row := range c.Ledger {
		y := at.Y + 14 + (float64(i)+0.5)*line
		s.write(at.X, y, plain(12, view.InkMuted), row.Name)
		s.write(at.X+at.W, y, value, row.Value)
	}
	return 14 + float64(len(c.Ledger))*line
}

func (s *sheet) code(c *Card, at view.Box) float64 {
	style, rows := view.Text{Size: 12, Ink: int(view.InkText), Code: true}, strings.Split(c.Code, "\n")
	for _, row := range rows {
		style.Size *= min((at.W-16)/widthOf(row, style), 1)
	}
	at.H = float64(len(rows)+1) * line
	s.fill(at, view.InkTrack, 0.55, 6)
	for i, row := range rows {
		indent := row[:len(row)-len(strings.TrimLeft(row, " "))]
		s.write(at.X+8+widthOf(indent, style), at.Y+float64(i+1)*line, style, row[len(indent):])
	}
	return at.H
}
