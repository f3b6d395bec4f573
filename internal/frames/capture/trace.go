package capture

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
)

// frameEvent comes once for each frame of a page's main thread. BeginFrame is the
// compositor's and never shows a hitch, and FireAnimationFrame comes once for each callback.
const frameEvent = "BeginMainThreadFrame"

// trace is a performance trace of Chrome or Edge, while it is read.
type trace struct {
	*jsonReader
	events, frames, views int
	isBetweenEvents       bool
	isTrace               bool // some event has a time
	processes             map[string]*tracedProcess
	inOrder               []*tracedProcess

	// An event's name may come last, so these are kept from each event until its end.
	name, phase, pid, time, view, title []byte
	document                            document
	documents                           []document
	members                             []member
}

// document is a page, or an iframe in one.
type document struct{ pid, url, parent []byte }

type tracedProcess struct {
	pid, kind, title, url string
	traced                bool
	// views holds the frames of each tab or iframe that it draws, by layerTreeId.
	views   map[string]*series
	inOrder []*series
}

func newTrace(j *jsonReader) *trace {
	t := &trace{jsonReader: j, processes: map[string]*tracedProcess{}}
	// The members are made once, as a trace has some ten thousand events a second.
	fields := []member{j.text("processId", &t.document.pid), j.text("url", &t.document.url), j.text("parent", &t.document.parent)}
	data := append(slices.Clone(fields), member{"frames", func() error { return t.readDocuments(fields) }})
	args := []member{
		{"data", func() error { return j.objectOrSkip(data...) }},
		j.text("layerTreeId", &t.view), j.text("name", &t.title), j.text("labels", &t.title),
	}
	t.members = []member{
		{"args", func() error { return j.objectOrSkip(args...) }},
		j.text("name", &t.name), j.text("ph", &t.phase), j.text("pid", &t.pid), j.text("ts", &t.time),
	}
	return t
}

func (d *document) clear() { d.pid, d.url, d.parent = d.pid[:0], d.url[:0], d.parent[:0] }

func (t *trace) readDocuments(fields []member) error {
	if t.peek() != '[' {
		return t.skip()
	}
	return t.array(func() error {
		d := &t.document
		d.clear()
		err := t.objectOrSkip(fields...)
		if len(d.pid) > 0 && len(t.documents) < 1000 {
			t.documents = append(t.documents, document{bytes.Clone(d.pid), bytes.Clone(d.url), bytes.Clone(d.parent)})
		}
		return err
	})
}

func (t *trace) readEvent() error {
	t.name, t.phase, t.pid, t.time, t.view, t.title = t.name[:0], t.phase[:0], t.pid[:0], t.time[:0], t.view[:0], t.title[:0]
	t.documents = t.documents[:0]
	t.document.clear()
	t.events++
	t.allowRepeats, t.isBetweenEvents = true, t.peek() == 0
	err := t.object(t.members...)
	if err == nil {
		err = t.useEvent()
		t.isBetweenEvents = err == nil
	}
	return err
}

func (t *trace) useEvent() error {
	t.isTrace = t.isTrace || len(t.time) > 0 && len(t.phase) > 0
	if max(len(t.processes), t.views) > maxStreams {
		return lineErrorf(t.line, "%w", errTooManyStreams)
	}
	switch string(t.name) {
	case frameEvent:
		return t.addFrame()
	case "process_name":
		t.process(t.pid).kind = processName(t.title)
	case "process_labels":
		t.process(t.pid).title = processName(t.title)
	case "TracingStartedInBrowser":
		for _, d := range t.documents {
			t.addDocument(d)
		}
	case "FrameCommittedInBrowser":
		t.addDocument(t.document)
	}
	return nil
}

func (t *trace) process(pid []byte) *tracedProcess {
	p := t.processes[string(pid)]
	if p == nil {
		p = &tracedProcess{pid: printable(string(pid), 12), views: map[string]*series{}}
		t.processes[string(pid)], t.inOrder = p, append(t.inOrder, p)
	}
	return p
}

// addDocument names a process after its latest page, or else after its first iframe.
func (t *trace) addDocument(d document) {
	p := t.process(d.pid)
	p.traced = true
	// A query can be long, and can hold a secret.
	url, _, _ := bytes.Cut(d.url, []byte{'?'})
	url, _, _ = bytes.Cut(url, []byte{'#'})
	_, place, isAddress := bytes.Cut(url, []byte("://"))
	if isAddress && (p.url == "" || len(d.parent) == 0) {
		p.url = processName(bytes.TrimSuffix(place, []byte{'/'}))
	}
}

func (t *trace) addFrame() error {
	// An event that has a length may be written as a start and an end.
	if isAnyOf(t.phase, "E") {
		return nil
	}
	n, err := parseNumber(t.time)
	if err != nil {
		return lineErrorf(t.line, "the time %s of a %s event %w", quote(t.time), frameEvent, err)
	}
	p := t.process(t.pid)
	s := p.views[string(t.view)]
	if s == nil {
		s = &series{}
		p.views[string(t.view)], p.inOrder = s, append(p.inOrder, s)
		t.views++
	}
	t.frames++
	if t.frames > MaxFrames+maxStreams {
		return errTooManyFrames
	}
	return s.add(n.decimal, t.line, t.time)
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
		return errors.New("the trace has no frames of a page (" + frameEvent + "): record it in the Performance panel while the game is running")
	default:
		return errors.New("the JSON is a list of objects, but not a Chrome trace: save the frame times as a list of numbers")
	}
	h := newHeader(1, 0, nil)
	h.useToolColumn(0, timestamps, microseconds)
	err := c.finishSeries(h, &clock{}, TracedPage, all...)
	if err == nil {
		c.noteIdleTime("A page")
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
			s.write([]byte(v.decimal().String()))
		}
	}
	return slices.DeleteFunc(joined, func(s *series) bool { return len(s.values) < 2 })
}
