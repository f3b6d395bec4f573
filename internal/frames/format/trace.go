package capture

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// frameEvent comes once for each frame of a page's main thread. BeginFrame is the
// compositor's and never shows a hitch, and FireAnimationFrame comes once for each callback.
const frameEvent = "BeginMainThreadFrame"

// trace is a performance trace of Chrome or Edge, while it is read.
type trace struct {
	j                     *jsonReader
	events, frames, views int
	isTrace               bool // some event has a time
	processes             map[string]*tracedProcess
	inOrder               []*tracedProcess
}

// An event has the few fields of a trace's events that matter here.
type event struct {
	Name, Ph, Pid, Ts string
	Args              struct {
		LayerTreeID, Name, Labels string
		Data                      struct {
			document
			Frames []document
		}
	}
}

// document is a page, or an iframe in one.
type document struct{ ProcessID, URL, Parent string }

type tracedProcess struct {
	pid, kind, title, url string
	traced                bool
	// views holds the frames of each tab or iframe that it draws, by layerTreeId.
	views   map[string]*series
	inOrder []*series
}

func newTrace(j *jsonReader) *trace { return &trace{j: j, processes: map[string]*tracedProcess{}} }

func (t *trace) readEvent() error {
	var e event
	t.events++
	if err := t.j.decode(&e); err != nil {
		return err
	}
	t.isTrace = t.isTrace || e.Ts != "" && e.Ph != ""
	switch e.Name {
	case frameEvent:
		return t.addFrame(&e)
	case "process_name":
		t.process(e.Pid).kind = processName(e.Args.Name)
	case "process_labels":
		t.process(e.Pid).title = processName(e.Args.Labels)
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
	case max(len(t.processes), t.views) > maxStreams:
		return atLine(t.j.line(), errTooManyStreams)
	case t.frames > MaxFrames+maxStreams:
		return errTooManyFrames
	}
	return nil
}

func (t *trace) process(pid string) *tracedProcess {
	p := t.processes[pid]
	if p == nil {
		p = &tracedProcess{pid: printable(pid, 12), views: map[string]*series{}}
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
		p.url = processName(strings.TrimSuffix(place, "/"))
	}
}

func (t *trace) addFrame(e *event) error {
	// An event that has a length may be written as a start and an end.
	if e.Ph == "E" {
		return nil
	}
	n, err := parseNumber(e.Ts)
	if err != nil {
		return atLine(t.j.line(), words.Error("unreadable.eventTime", "text", quote(e.Ts), "event", frameEvent, "cause", err))
	}
	p := t.process(e.Pid)
	s := p.views[e.Args.LayerTreeID]
	if s == nil {
		s = &series{}
		p.views[e.Args.LayerTreeID], p.inOrder = s, append(p.inOrder, s)
		t.views++
	}
	t.frames++
	return cmp.Or(t.checkLimits(), s.add(n, t.j.line(), e.Ts))
}

func (t *trace) finish(c *Capture) error {
	c.Format = "Chrome trace"
	var all []*series
	for _, p := range t.inOrder {
		all = append(all, p.series()...)
	}
	switch {
	case len(all) > 0:
	case t.isTrace:
		return words.Error("unreadable.noPageFrames", "event", frameEvent)
	default:
		return words.Error("unreadable.notTrace")
	}
	h := newHeader(1, 0, nil)
	h.useToolColumn(0, timestamps, microseconds)
	err := c.finishSeries(h, &clock{}, TracedPage, all...)
	if err == nil {
		c.noteIdleTime(words.New("reader.page"))
	}
	return err
}

// series returns one for the process, unless it drew two views at the same time,
// which together would look like twice the frame rate.
func (p *tracedProcess) series() []*series {
	byTime := func(a, b value) int { return cmp.Compare(a.float(), b.float()) }
	views := p.inOrder
	for _, s := range views {
		slices.SortFunc(s.values, byTime)
		s.values = slices.CompactFunc(s.values, func(a, b value) bool { return byTime(a, b) == 0 })
	}
	slices.SortFunc(views, func(a, b *series) int { return byTime(a.values[0], b.values[0]) })
	var joined []*series
	for i, s := range views {
		last := joined[max(len(joined)-1, 0):]
		if i > 0 && byTime(last[0].values[len(last[0].values)-1], s.values[0]) < 0 {
			last[0].values = append(last[0].values, s.values...)
		} else {
			joined = append(joined, s)
		}
	}
	name := cmp.Or(p.url, p.title, strings.TrimSpace(p.kind+" pid "+p.pid))
	for _, s := range joined {
		s.Stream = Stream{Name: name, Process: name, Compositor: p.kind == "Browser", traced: p.traced}
		for _, v := range s.values[:min(len(s.values), maxWritten)] {
			s.write(v.String())
		}
	}
	return slices.DeleteFunc(joined, func(s *series) bool { return len(s.values) < 2 })
}
