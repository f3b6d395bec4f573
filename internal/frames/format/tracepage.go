package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
)

// A tracedPage is one stream of a trace: a view, and those that took its place, as after a reload.
type tracedPage struct {
	capture.Stream
	views    []*view
	pictures []picture
	wakes    int
	// undrawn is set if the trace would have shown its drawing, and shows none.
	undrawn bool
}

// pages returns one for the process, unless it drew two views at the same time,
// which together would look like twice the frame rate.
func (p *tracedProcess) pages() (pages []*tracedPage) {
	views := slices.DeleteFunc(p.inOrder, func(v *view) bool { return v.wakes == nil })
	for _, v := range views {
		v.sort()
	}
	slices.SortFunc(views, func(a, b *view) int { return a.wakes[0].after(b.wakes[0].at) })
	name := cmp.Or(p.url, p.title, strings.TrimSpace(p.kind+" pid "+p.pid))
	p.tasks[p.main] = outermost(p.tasks[p.main])
	var ended time.Duration
	for _, v := range views {
		if pages == nil || v.wakes[0].at <= ended {
			pages = append(pages, &tracedPage{Stream: capture.Stream{Name: name, Process: name, Compositor: p.kind == "Browser", Traced: p.traced}})
		}
		page := pages[len(pages)-1]
		page.views, page.wakes, ended = append(page.views, v), page.wakes+len(v.wakes), v.wakes[len(v.wakes)-1].at
		for _, drawn := range v.pictures() {
			// Of two that are ready for one refresh, a player sees only one.
			if page.pictures == nil || drawn.at > page.pictures[len(page.pictures)-1].at {
				page.pictures = append(page.pictures, drawn)
			}
		}
	}
	return slices.DeleteFunc(pages, func(page *tracedPage) bool { return page.wakes < 2 })
}

// measure makes the stream's frames, and says what the page did in each.
func (page *tracedPage) measure(p *tracedProcess) error {
	if len(page.pictures) < 2 {
		// A trace that has only the wakes knows nothing of drawing.
		page.pictures, page.undrawn = page.everyWake(), page.views[0].refreshes != nil && p.timed
	}
	var asleep []task
	for _, v := range page.views {
		asleep, page.Refresh = append(asleep, v.asleep()...), cmp.Or(v.period(), page.Refresh)
	}
	asleep = outermost(asleep)
	var total time.Duration
	for i, drawn := range page.pictures {
		page.Write(strconv.FormatInt(drawn.at.Microseconds(), 10))
		if i == 0 {
			continue
		}
		frame := task{page.pictures[i-1].at, drawn.at}
		if err := capture.AddFrame(&total, frame.to-frame.from); err != nil {
			return err
		}
		page.Frames = append(page.Frames, frame.to-frame.from)
		page.Activities = append(page.Activities, spending{
			frame: frame.to - frame.from, refresh: cmp.Or(page.Refresh, time.Second/60), skipped: drawn.skipped,
			working: within(p.tasks[p.main], frame), asleep: within(asleep, frame), timed: p.timed,
		}.activity())
	}
	return nil
}

// everyWake returns the pictures that it would have, had it drawn each time that it woke.
func (page *tracedPage) everyWake() (all []picture) {
	for _, v := range page.views {
		for _, w := range v.wakes {
			all = append(all, picture{at: w.at})
		}
	}
	return all
}

// report tells the reader what was counted.
func (page *tracedPage) report(c *file) {
	switch {
	case page.undrawn && c.Choices.As == "":
		c.Suspect(capture.AboutAs, words.New("doubt.undrawn", "woke", page.wakes),
			page.AsPossible(string(capture.Timestamps), words.New("doubt.always")),
			capture.Possible{Name: words.New("doubt.never"), Means: words.New("doubt.neverMeans")})
	case 20*len(page.pictures) < 19*page.wakes:
		c.Note(words.New("reader.drew", "woke", page.wakes, "drew", len(page.pictures)))
	}
}
