package format

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// generator undoes frame generation in one swap chain.
//
// MsBetweenPresents runs from the previous present of any type. A generator
// that makes presents of its own thus splits the game's frame among several
// rows, and dropping them would double the game's frame rate. One that works in
// the driver repeats the game's present, stamp and all, which must count once.
type generator struct {
	// These are for rows that FrameType marks.
	marked        bool
	stamp         string
	carried, held time.Duration
	shared        []sharedTime

	// These are for rows that only a multiplier marks.
	multiplier, grouped int
	group               time.Duration
}

// sharedTime is that of a generated row whose stamp is the same as another's,
// but is too coarse to show that the two are one present.
type sharedTime struct {
	frame int
	time  time.Duration
}

// generatedTime returns the time of the generated presents since the game's last frame.
func (ch *chain) generatedTime(stamp string, frame time.Duration, generated bool) time.Duration {
	g := &ch.generator
	g.marked = g.marked || generated
	isNew := stamp != g.stamp
	if isNew {
		g.stamp = stamp
		g.carried, g.held = min(g.carried+g.held, capture.MaxFrame+1), 0
	}
	switch {
	case generated && isNew:
		g.held = frame // until it is known not to be the game's present too
		return 0
	case generated:
		ch.share(stamp, frame)
		return 0
	}
	ch.share(stamp, g.held)
	carried := g.carried
	g.carried, g.held = 0, 0
	return carried
}

func (ch *chain) share(stamp string, length time.Duration) {
	if length == 0 || !ch.clock.HasUnit {
		return
	}
	n, err := scan.ParseNumber(stamp)
	lastDigit := math.Pow10(-int(n.Decimals)) * ch.clock.Unit.Ns()
	if err == nil && lastDigit*10 >= float64(length) {
		ch.generator.shared = append(ch.generator.shared, sharedTime{len(ch.Frames), length})
	}
}

// settleShared counts the shared times if the chain's clock has room for them.
func (ch *chain) settleShared() error {
	var extra float64
	for _, s := range ch.generator.shared {
		extra += float64(s.time)
	}
	// The clock saw every row. If shared rows are repeats, it saw that much more than passed.
	v, ok := ch.clock.Coverage(scan.Nanoseconds)
	if extra == 0 || ok && v.Span/v.Covered < 1-extra/(float64(ch.total)+extra)/2 {
		return nil
	}
	for _, s := range ch.generator.shared {
		if s.frame == len(ch.Frames) {
			break
		}
		err := ch.lengthen(s.frame, s.time)
		if err != nil {
			return err
		}
	}
	return nil
}

func (ch *chain) lengthen(frame int, by time.Duration) error {
	ch.Frames[frame] += by
	if ch.Frames[frame] > capture.MaxFrame {
		return capture.ErrAbsurd
	}
	return capture.AddFrame(&ch.total, by)
}

// addPresent makes one frame of as many presents as FrameView's multiplier says.
func (ch *chain) addPresent(length time.Duration, multiplier string) error {
	g := &ch.generator
	n := 1
	if scan.CountDigits(multiplier) == 1 && !g.marked {
		n = max(int(multiplier[0]-'0'), 1)
	}
	if n != g.multiplier {
		err := ch.endGroup()
		if err != nil {
			return err
		}
		g.multiplier = n
	}
	g.group += length
	g.grouped++
	if g.grouped < n {
		return nil
	}
	return ch.endGroup()
}

// endGroup also ends a group that is not full. One that is far too short to be
// a frame holds only generated presents, and joins the frame before it.
func (ch *chain) endGroup() error {
	g := &ch.generator
	length, rows, last := g.group, g.grouped, len(ch.Frames)-1
	g.group, g.grouped = 0, 0
	switch {
	case rows == 0:
		return nil
	case rows < g.multiplier && last >= 0 && length < ch.Frames[last]/2:
		return ch.lengthen(last, length)
	}
	return ch.addFrame(length)
}
