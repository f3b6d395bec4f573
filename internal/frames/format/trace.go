package format

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// wakeEvent comes once for each frame of a page's main thread, where FireAnimationFrame comes once for each callback.
const wakeEvent = "BeginMainThreadFrame"

// shortestTask leaves out the many that are too short to make a frame late.
const shortestTask = 200 * time.Microsecond

// trace is a performance trace of Chrome or Edge, while it is read.
type trace struct {
	j                    *scan.JSON
	events, wakes, views int
	isTrace              bool // some event has a time
	processes            map[string]*tracedProcess
	inOrder              []*tracedProcess
}

// An event has the few fields of a trace's events that matter here.
type event struct {
	Name, Ph, Pid, Tid, Ts, Dur string
	Args                        struct {
		LayerTreeID, FrameID, Name, Labels string
		Data                               struct {
			document
			Frames                   []document
			FrameID, NeedsBeginFrame string
		}
	}
}

// document is a page, or an iframe in one.
type document struct{ ProcessID, URL, Parent string }

type tracedProcess struct {
	pid, kind, title, url string
	traced                bool
	// views holds each tab or iframe that it draws, by layerTreeId.
	views   map[string]*view
	inOrder []*view
	// tasks holds those of each thread. main is the one that runs the page.
	tasks map[string][]task
	main  string
	// timed is set if the trace has its tasks at all.
	timed bool
}

func newTrace(j *scan.JSON) *trace { return &trace{j: j, processes: map[string]*tracedProcess{}} }

func (t *trace) readEvent() error {
	var e event
	t.events++
	if err := t.j.Decode(&e); err != nil {
		return err
	}
	t.isTrace = t.isTrace || e.Ts != "" && e.Ph != ""
	switch e.Name {
	case wakeEvent, "ActivateLayerTree", "DrawFrame", "BeginFrame", "NeedsBeginFrameChanged":
		return cmp.Or(t.addToView(&e), t.checkLimits())
	case "RunTask":
		t.addTask(&e)
	case "process_name":
		t.process(e.Pid).kind = capture.ProcessName(e.Args.Name)
	case "process_labels":
		t.process(e.Pid).title = capture.ProcessName(e.Args.Labels)
	case "TracingStartedInBrowser":
		for _, d := range e.Args.Data.Frames {
			t.addDocument(d)
		}
	case "FrameCommittedInBrowser":
		t.addDocument(e.Args.Data.document)
	}
	return t.checkLimits()
}

func (t *trace) checkLimits() error {
	switch {
	case max(len(t.processes), t.views) > capture.MaxStreams:
		return scan.AtLine(t.j.Line(), capture.ErrTooManyStreams)
	case t.wakes > capture.MaxFrames+capture.MaxStreams:
		return capture.ErrTooManyFrames
	}
	return nil
}

func (t *trace) process(pid string) *tracedProcess {
	p := t.processes[pid]
	if p == nil {
		p = &tracedProcess{pid: scan.Clean(pid, 12), views: map[string]*view{}, tasks: map[string][]task{}}
		t.processes[pid], t.inOrder = p, append(t.inOrder, p)
	}
	return p
}

// addDocument names a process after its latest page, or else after its first iframe.
func (t *trace) addDocument(d document) {
	p := t.process(d.ProcessID)
	p.traced = true
	// A query can be long, and can hold a secret.
	url, _, _ := strings.Cut(d.URL, "?")
	url, _, _ = strings.Cut(url, "#")
	_, place, isAddress := strings.Cut(url, "://")
	if isAddress && (p.url == "" || d.Parent == "") {
		p.url = capture.ProcessName(strings.TrimSuffix(place, "/"))
	}
}

func microseconds(text string) (time.Duration, error) {
	n, err := scan.ParseNumber(text)
	length, fits := n.In(scan.Microseconds)
	if err == nil && !fits {
		err = capture.ErrAbsurd
	}
	return length, err
}

func (t *trace) addToView(e *event) error {
	// An event that has a length may be written as a start and an end.
	if e.Ph == "E" || e.Ph == "e" {
		return nil
	}
	at, err := microseconds(e.Ts)
	if err != nil {
		return scan.AtLine(t.j.Line(), words.Error("unreadable.eventTime", "text", scan.Quote(e.Ts), "event", e.Name, "cause", err))
	}
	p := t.process(e.Pid)
	v := p.views[e.Args.LayerTreeID]
	if v == nil {
		v = new(view)
		p.views[e.Args.LayerTreeID], p.inOrder = v, append(p.inOrder, v)
		t.views++
	}
	switch e.Name {
	case wakeEvent:
		v.wakes, p.main = append(v.wakes, wake{at, e.Args.Data.FrameID}), e.Tid
		t.wakes++
	case "ActivateLayerTree":
		v.changes = append(v.changes, wake{at, e.Args.FrameID})
	case "DrawFrame":
		v.draws = append(v.draws, at)
	case "BeginFrame":
		v.refreshes = append(v.refreshes, at)
	default:
		v.needs = append(v.needs, need{at, e.Args.Data.NeedsBeginFrame != "0"})
	}
	return nil
}

// addTask passes over one that the trace's end cut short, which has no length.
func (t *trace) addTask(e *event) {
	at, errAt := microseconds(e.Ts)
	length, errLength := microseconds(e.Dur)
	p := t.process(e.Pid)
	p.timed = true
	if errAt == nil && errLength == nil && length >= shortestTask && length <= capture.MaxFrame {
		p.tasks[e.Tid] = append(p.tasks[e.Tid], task{at, at + length})
	}
}

func (t *trace) finish(c *file) error {
	c.Format = "Chrome trace"
	var pages []*tracedPage
	var streams []capture.Stream
	for _, p := range t.inOrder {
		for _, page := range p.pages() {
			if err := page.measure(p); err != nil {
				return scan.AtLine(t.j.Line(), words.Error("unreadable.aFrame", "cause", err))
			}
			pages = append(pages, page)
		}
	}
	// A page that only wakes is not the game, if another draws: one in its iframe, say.
	if slices.ContainsFunc(pages, func(p *tracedPage) bool { return !p.undrawn && !p.Compositor }) {
		pages = slices.DeleteFunc(pages, func(p *tracedPage) bool { return p.undrawn })
	}
	for _, page := range pages {
		streams = append(streams, page.Stream)
	}
	switch {
	case len(streams) > 0:
	case t.isTrace:
		return words.Error("unreadable.noPageFrames", "event", wakeEvent)
	default:
		return words.Error("unreadable.notTrace")
	}
	c.SetStreams(streams, capture.TracedPage)
	pages[slices.IndexFunc(pages, func(p *tracedPage) bool { return &p.Frames[0] == &c.Streams[0].Frames[0] })].report(c)
	return c.Fix(capture.Timestamps, scan.Microseconds)
}
