package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// frameEvent comes once for each frame of a page's main thread. BeginFrame is the
// compositor's and never shows a hitch, and FireAnimationFrame comes once for each callback.
const frameEvent = "BeginMainThreadFrame"

// trace is a performance trace of Chrome or Edge, while it is read.
type trace struct {
	j                     *scan.JSON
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
	views   map[string]*capture.Series
	inOrder []*capture.Series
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
	case frameEvent:
		return t.addFrame(&e)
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
	case t.frames > capture.MaxFrames+capture.MaxStreams:
		return capture.ErrTooManyFrames
	}
	return nil
}

func (t *trace) process(pid string) *tracedProcess {
	p := t.processes[pid]
	if p == nil {
		p = &tracedProcess{pid: scan.Clean(pid, 12), views: map[string]*capture.Series{}}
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

func (t *trace) addFrame(e *event) error {
	// An event that has a length may be written as a start and an end.
	if e.Ph == "E" {
		return nil
	}
	n, err := scan.ParseNumber(e.Ts)
	if err != nil {
		return scan.AtLine(t.j.Line(), words.Error("unreadable.eventTime", "text", scan.Quote(e.Ts), "event", frameEvent, "cause", err))
	}
	p := t.process(e.Pid)
	s := p.views[e.Args.LayerTreeID]
	if s == nil {
		s = &capture.Series{}
		p.views[e.Args.LayerTreeID], p.inOrder = s, append(p.inOrder, s)
		t.views++
	}
	t.frames++
	return cmp.Or(t.checkLimits(), s.Add(n, t.j.Line(), e.Ts))
}

func (t *trace) finish(c *file) error {
	c.Format = "Chrome trace"
	var all []*capture.Series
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
	err := c.FinishSeries(&capture.Column{Line: 1, Meaning: capture.Timestamp, Unit: scan.Microseconds, Fixed: true}, &capture.Clock{}, capture.TracedPage, all...)
	if err == nil {
		c.noteIdleTime(words.New("reader.page"))
	}
	return err
}

// series returns one for the process, unless it drew two views at the same time,
// which together would look like twice the frame rate.
func (p *tracedProcess) series() []*capture.Series {
	byTime := func(a, b capture.Value) int { return cmp.Compare(a.Float(), b.Float()) }
	views := p.inOrder
	for _, s := range views {
		slices.SortFunc(s.Values, byTime)
		s.Values = slices.CompactFunc(s.Values, func(a, b capture.Value) bool { return byTime(a, b) == 0 })
	}
	slices.SortFunc(views, func(a, b *capture.Series) int { return byTime(a.Values[0], b.Values[0]) })
	var joined []*capture.Series
	for i, s := range views {
		last := joined[max(len(joined)-1, 0):]
		if i > 0 && byTime(last[0].Values[len(last[0].Values)-1], s.Values[0]) < 0 {
			last[0].Values = append(last[0].Values, s.Values...)
		} else {
			joined = append(joined, s)
		}
	}
	name := cmp.Or(p.url, p.title, strings.TrimSpace(p.kind+" pid "+p.pid))
	for _, s := range joined {
		s.Stream = capture.Stream{Name: name, Process: name, Compositor: p.kind == "Browser", Traced: p.traced}
		for _, v := range s.Values[:min(len(s.Values), capture.MaxWritten)] {
			s.Write(v.String())
		}
	}
	return slices.DeleteFunc(joined, func(s *capture.Series) bool { return len(s.Values) < 2 })
}
