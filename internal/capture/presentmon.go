package capture

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"time"
)

// presentMon is PresentMon's table, which OCAT, FrameView and CapFrameX also write.
var presentMon = format{recognise: recognisePresentMon, readRows: (*Capture).readPresentMon}

func recognisePresentMon(h *header) bool {
	switch {
	case h.has("msbetweenpresents"):
		h.time, h.format = h.index("msbetweenpresents"), h.presentMonDialect()
	case h.has("frametime") && h.has("application", "swapchainaddress", "cpubusy", "frametype"):
		h.time, h.format = h.index("frametime"), "PresentMon 2.2–2.3.0"
	case h.has("cpubusy", "mscpubusy") && h.has("cpuwait", "mscpuwait"):
		h.time, h.wait, h.format = h.index("cpubusy", "mscpubusy"), h.index("cpuwait", "mscpuwait"), "PresentMon 2.0"
	default:
		return false
	}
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

// chain is one swap chain of one process, while its rows are read.
type chain struct {
	process, pid, address string
	frames                []time.Duration
	total                 time.Duration

	// Frame generation, by present: see generatedTime.
	stamp         []byte
	carried, held time.Duration
}

// chains finds a row's chain without allocating.
type chains struct {
	inOrder    []*chain
	byIdentity map[[3]string]*chain
	bySpelling map[string]*chain
	key        []byte
}

func (c *Capture) readPresentMon(in *lines, h *header) error {
	process, pid, address := h.index("application"), h.index("processid"), h.index("swapchainaddress")
	frameType, stamp := h.index("frametype"), -1
	// The other dialects give the game's whole frame on the game's own row.
	if frameType >= 0 && h.has("msbetweenpresents") {
		stamp = h.index("timeinqpc", "timeinms", "timeinseconds", "timeindatetime")
	}
	t := newTable(in, h, process, pid, address, frameType, stamp)
	all := chains{byIdentity: map[[3]string]*chain{}, bySpelling: map[string]*chain{}}
	var frames, generated int
	var merged bool
	for t.next() {
		isGenerated := isGeneratedFrame(t.cell(frameType), h, frameType)
		if isGenerated {
			generated++
			if stamp < 0 || !isNumber(t.cell(h.time)) {
				continue
			}
		}
		frame, ok := t.time()
		if !ok {
			continue
		}
		ch := all.find(t.cell(process), t.cell(pid), t.cell(address))
		if ch == nil {
			return lineErrorf(t.line, "%w", errTooManyStreams)
		}
		if stamp >= 0 && frame <= maxFrame {
			carried := ch.generatedTime(t.cell(stamp), frame, isGenerated)
			if isGenerated {
				continue
			}
			frame, merged = frame+carried, merged || carried > 0
		}
		if err := addFrame(&ch.total, frame); err != nil {
			t.fail(err)
		}
		frames++
		if frames > MaxFrames {
			return errTooManyFrames
		}
		ch.frames = append(ch.frames, frame)
	}
	if t.err == nil && frames == 0 && generated > 0 {
		return lineErrorf(h.line, "every frame below the header is a generated one, so none is the game's")
	}
	if err := t.finish(c); err != nil {
		return err
	}
	if h.wait >= 0 {
		c.notef("Each frame time is %s plus %s.", Printable(h.labels[h.time]), Printable(h.labels[h.wait]))
	}
	if address < 0 {
		c.notef("There is no SwapChainAddress column, so frames from several windows would be mixed in one stream.")
	}
	if generated > 0 {
		c.notef("Left out %s, which the game's loop did not run.", count(generated, "generated frame"))
	}
	if merged {
		c.notef("Where a generated frame had a present of its own, its time was added to the game's next frame.")
	}
	c.setStreams(all.streams())
	return nil
}

func isGeneratedFrame(frameType []byte, h *header, column int) bool {
	if len(frameType) == 0 {
		return false
	}
	// The column's own name is here for a header that is repeated among the rows.
	return !slices.ContainsFunc([]string{"application", "na", "n/a", "notset", "unspecified", "unknown", h.labels[column]},
		func(own string) bool { return bytes.EqualFold(frameType, []byte(own)) })
}

// generatedTime returns the time of the generated presents since the game's last frame.
//
// MsBetweenPresents runs from the previous present of any type. A generator
// that makes presents of its own thus splits the game's frame among several
// rows, and dropping them would double the game's frame rate. One that works in
// the driver repeats the game's present, stamp and all, which must count once.
func (ch *chain) generatedTime(stamp []byte, frame time.Duration, generated bool) time.Duration {
	stamp = clip(stamp)
	isNew := !bytes.Equal(stamp, ch.stamp)
	if isNew {
		ch.stamp = append(ch.stamp[:0], stamp...)
		ch.carried, ch.held = min(ch.carried+ch.held, maxFrame+1), 0
	}
	if generated {
		if isNew {
			ch.held = frame // until it is known not to be the game's present too
		}
		return 0
	}
	carried := ch.carried
	ch.carried, ch.held = 0, 0
	return carried
}

// find returns nil once there are too many chains.
func (all *chains) find(process, pid, address []byte) *chain {
	process, pid, address = clip(process), clip(pid), clip(address)
	all.key = append(append(all.key[:0], process...), '\n')
	all.key = append(append(all.key, pid...), '\n')
	all.key = append(all.key, address...)
	if ch := all.bySpelling[string(all.key)]; ch != nil {
		return ch
	}
	if len(all.bySpelling) == maxStreams {
		return nil
	}
	// A spreadsheet may respell some rows: 12 as 12.0, or 0x0A as 0xa.
	pid, address = bytes.Trim(pid, "\x00"), bytes.Trim(address, "\x00")
	ch := &chain{process: processName(process), pid: printable(string(pid), 12), address: printable(string(address), 20)}
	if n, err := parseNumber(pid, nanoseconds); err == nil {
		ch.pid = strconv.FormatInt(int64(n.value), 10)
	}
	if hex, ok := strings.CutPrefix(strings.ToLower(ch.address), "0x"); ok {
		if n, err := strconv.ParseUint(hex, 16, 64); err == nil {
			ch.address = "0x" + strings.ToUpper(strconv.FormatUint(n, 16))
		}
	}
	identity := [3]string{strings.ToLower(ch.process), ch.pid, ch.address}
	if known := all.byIdentity[identity]; known != nil {
		ch = known
	} else {
		all.byIdentity[identity], all.inOrder = ch, append(all.inOrder, ch)
	}
	all.bySpelling[string(all.key)] = ch
	return ch
}

// streams names each chain with no more than it takes to tell it from the others.
func (all *chains) streams() []Stream {
	live := slices.DeleteFunc(all.inOrder, func(ch *chain) bool { return len(ch.frames) == 0 })
	ofProcess, ofPID := map[string]int{}, map[[2]string]int{}
	for _, ch := range live {
		process := strings.ToLower(ch.process)
		ofProcess[process]++
		ofPID[[2]string{process, ch.pid}]++
	}
	var streams []Stream
	for _, ch := range live {
		process, name := strings.ToLower(ch.process), ch.process
		siblings := ofPID[[2]string{process, ch.pid}]
		if siblings < ofProcess[process] {
			name += " pid " + ch.pid
		}
		if siblings > 1 {
			name += " " + ch.address
		}
		streams = append(streams, Stream{Name: name, Process: ch.process, Frames: ch.frames})
	}
	return streams
}
