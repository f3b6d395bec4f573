package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// presentMon is PresentMon's table, which OCAT, FrameView and CapFrameX also write.
var presentMon = format{recognise: recognisePresentMon, readRows: (*file).readPresentMon}

const ocatVR = "OCAT VR"

func recognisePresentMon(h *header) bool {
	switch {
	case h.has("msbetweenpresents"):
		h.time, h.format = h.index("msbetweenpresents"), h.presentMonDialect()
	case h.has("msbetweenapppresents"):
		// A row is a picture in the headset, and has 0 if the game had no new frame for it.
		h.time, h.format, h.zeroIsMissing = h.index("msbetweenapppresents"), ocatVR, true
	case h.has("frametime") && h.has("application", "swapchainaddress", "cpubusy", "frametype"):
		h.time, h.format = h.index("frametime"), "PresentMon 2.1 or later (v2 metrics)"
	case h.has("cpubusy", "mscpubusy") && h.has("cpuwait", "mscpuwait"):
		h.time, h.wait, h.format = h.index("cpubusy", "mscpubusy"), h.index("cpuwait", "mscpuwait"), "PresentMon 2.0"
		h.pair = scan.Printable(h.labels[h.time]) + " + " + scan.Printable(h.labels[h.wait])
	default:
		return false
	}
	h.useToolColumn(h.time, capture.Duration, scan.Milliseconds)
	if h.keyValues {
		h.format, h.ownPreamble = "CapFrameX CSV", true
	}
	return true
}

func (h *header) presentMonDialect() string {
	switch {
	case h.has("gpu0clkmhz") || h.has("gpu") && h.has("cpu") && h.has("resolution"):
		return "FrameView"
	case h.has("motherboard", "basedriverversion"):
		return "OCAT"
	case h.has("presentruntime", "mscpubusy", "frametype"):
		return "PresentMon 2.3.1 or later"
	default:
		return "PresentMon 1.x"
	}
}

// presents is a PresentMon table, while it is read.
type presents struct {
	*table
	chains
	// These are columns, or -1.
	process, pid, address, frameType, stamp, multiplier int

	generated int  // rows that were not the game's own frames
	merged    bool // the time of some of those went to the game's frames
}

func (c *file) readPresentMon(in *scan.Lines, h *header) error {
	p := presents{
		chains:  chains{byIdentity: map[[3]string]*chain{}, bySpelling: map[[3]string]*chain{}, clock: newClock(h)},
		process: h.index("application"), pid: h.index("processid"), address: h.index("swapchainaddress"),
		frameType: h.index("frametype"), multiplier: h.index("framegenmultiplier"), stamp: -1,
	}
	// The other dialects give the game's whole frame on the game's own row.
	if p.frameType >= 0 && h.has("msbetweenpresents") {
		p.stamp = h.index("timeinqpc", "timeinms", "timeinseconds", "timeindatetime")
	}
	p.table = c.newTable(in, h, p.process, p.pid, p.address, p.frameType, p.stamp, p.multiplier, p.clock.Column)
	if h.Chosen {
		return p.readChosen()
	}
	err := c.Fix(capture.Milliseconds, scan.Milliseconds)
	if err != nil {
		return err
	}
	for p.next() {
		p.readRow()
	}
	if p.err == nil && p.generated > 0 && !slices.ContainsFunc(p.inOrder, func(ch *chain) bool { return len(ch.Frames) > 0 || ch.generator.grouped > 0 }) {
		return scan.AtLine(h.Line, words.Error("unreadable.allGenerated"))
	}
	err = p.finish()
	if err != nil {
		return err
	}
	return p.setStreams()
}

// chain returns the row's swap chain, or sets err.
func (p *presents) chain() *chain {
	ch := p.find(p.cell(p.process), p.cell(p.pid), p.cell(p.address))
	if ch == nil {
		p.err = scan.AtLine(p.line, capture.ErrTooManyStreams)
	}
	return ch
}

func (p *presents) isGenerated() bool {
	// The column's own name is here for a header that is repeated among the rows.
	return p.frameType >= 0 && !scan.IsAnyOf(p.cell(p.frameType), "application", "", "na", "n/a", "notset", "unspecified", "unknown", p.h.labels[p.frameType])
}

func (p *presents) readRow() {
	isGenerated := p.isGenerated()
	if isGenerated {
		p.generated++
		if p.stamp < 0 || !scan.IsNumber(p.cell(p.h.time)) {
			return
		}
	}
	frame, ok := p.time()
	if !ok {
		return
	}
	ch := p.chain()
	if ch == nil {
		return
	}
	text := p.cell(p.h.time)
	if p.h.wait >= 0 && len(ch.Written) < capture.MaxWritten {
		text += " + " + p.cell(p.h.wait)
	}
	ch.Write(text)
	ch.clock.See(p.cell(ch.clock.Column), float64(frame))
	if p.stamp >= 0 {
		carried := ch.generatedTime(p.cell(p.stamp), frame, isGenerated)
		if isGenerated {
			return
		}
		frame, p.merged = frame+carried, p.merged || carried > 0
	}
	if ch.generator.grouped > 0 {
		p.generated, p.merged = p.generated+1, true
	}
	err := ch.addPresent(frame, p.cell(p.multiplier))
	if err != nil {
		p.fail(err)
	}
}

func (p *presents) setStreams() error {
	c, h := p.c, p.h
	for _, ch := range p.inOrder {
		p.mendClock(&ch.clock)
		before := ch.total
		err := cmp.Or(ch.endGroup(), ch.settleShared())
		if err != nil {
			return scan.AtLine(p.line, words.Error("unreadable.aFrame", "cause", err))
		}
		p.merged = p.merged || ch.total > before
	}
	if h.wait >= 0 {
		c.Note(words.New("reader.sum", "first", scan.Printable(h.labels[h.time]), "second", scan.Printable(h.labels[h.wait])))
	}
	if p.address < 0 && h.format != ocatVR {
		c.Note(words.New("reader.noSwapChain"))
	}
	if p.generated > 0 {
		c.Note(words.New("reader.generated", "count", p.generated))
	}
	if p.merged {
		c.Note(words.New("reader.merged"))
	}
	live := p.named()
	streams := make([]capture.Stream, len(live))
	for i, ch := range live {
		streams[i] = ch.Stream
	}
	c.JoinGenerated(streams, true)
	c.SetStreams(streams, capture.Busiest)
	for _, ch := range live {
		if &ch.Frames[0] == &c.Streams[0].Frames[0] && p.generated == 0 {
			return p.checkClock(&ch.clock)
		}
	}
	return nil
}

// mendClock is for --qpc_time_ms, which makes PresentMon write milliseconds under TimeInSeconds.
func (p *presents) mendClock(k *capture.Clock) {
	if inMs := k.Ratio() * scan.Milliseconds.Ns(); p.process >= 0 && k.Unit == scan.Seconds && inMs > 0.75 && inMs < 1.25 {
		k.Unit = scan.Milliseconds
	}
}

// checkClock refuses only a table that is not the tool's own. That one can be told to leave out frames.
func (p *presents) checkClock(k *capture.Clock) error {
	v, ok := k.Coverage(scan.Nanoseconds)
	switch {
	case !ok:
	case v.AreSamples() && p.process < 0:
		return capture.SamplesError(&p.h.Column, v, words.Message{})
	case v.HasHoles():
		p.c.NoteCoverage(v, words.Message{})
	}
	return nil
}

// readChosen reads another column than the tool's own, row for row.
func (p *presents) readChosen() error {
	h := p.h
	name := h.names[h.time]
	if !strings.Contains(name, "qpc") {
		h.assumeUnit(scan.Milliseconds)
	}
	// A frame that was never shown has 0 for its time on the display.
	h.zeroIsMissing = strings.Contains(name, "display")
	for p.next() {
		n, ok := p.number()
		if !ok {
			continue
		}
		if p.isGenerated() {
			p.generated++
		}
		ch := p.chain()
		if ch != nil {
			p.err = cmp.Or(p.err, ch.Add(n, p.line, p.cell(h.time)))
		}
	}
	err := p.finish()
	if err != nil {
		return err
	}
	if p.generated > 0 {
		p.c.Note(words.New("reader.rowForRow", "count", p.generated))
	}
	var all []*capture.Series
	for _, ch := range p.named() {
		all = append(all, &ch.Series)
	}
	return p.c.FinishSeries(&h.Column, &capture.Clock{}, capture.Busiest, all...)
}
