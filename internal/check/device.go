package check

import (
	"slices"
	"strconv"
	"time"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A device is one row of the report card.
type device struct {
	id string
	// name heads its row, and where goes in a sentence.
	name, where words.Message
	// query holds its lane settings.
	query string
	// exact devices have nothing special but their display. Like the rest, they have Chromium's clock of 0.1 ms.
	exact bool
	// hides is set if its tab is hidden now and then, and overloaded if it cannot keep up with any loop.
	hides, overloaded bool
}

func display(hz int) *device {
	digits := strconv.Itoa(hz)
	return &device{id: digits + "hz", name: words.New("device.display", "hz", hz), where: words.New("device.onDisplay", "hz", hz), query: "timer=0.1&display=" + digits, exact: true}
}

var (
	hz30, hz60, hz75, hz120, hz144, hz240 = display(30), display(60), display(75), display(120), display(144), display(240)

	tv        = &device{id: "tv", name: words.New("device.tv"), where: words.New("device.onTv"), query: "timer=0.1&display=59.94"}
	uneven    = &device{id: "uneven", name: words.New("device.uneven"), where: words.New("device.onUneven"), query: "timer=0.1&display=60&jitter=20"}
	coarse    = &device{id: "coarse-clock", name: words.New("device.coarse"), where: words.New("device.onCoarse"), query: "display=60&timer=1"}
	hiddenTab = &device{id: "hidden-tab", name: words.New("device.hidden"), where: words.New("device.onHidden"), query: "display=60&timer=0.1", hides: true}
	slowSteps = &device{id: "slow-steps", name: words.New("device.slow"), where: words.New("device.onSlow"), query: "timer=0.1&display=60", overloaded: true}

	// devices has them in the order of the card.
	devices = []*device{hz30, hz60, hz75, hz120, hz144, hz240, tv, uneven, coarse, hiddenTab, slowSteps}

	// The rest are on no card. The probe's stalls come with no warning, and so show what a loop's guard does.
	probe = &device{where: words.New("device.onProbe"), query: "display=60&jitter=9"}
	// Frames of many lengths show what each of a game's numbers follows.
	varied = &device{where: words.New("device.onUneven"), query: "display=240"}
	// Empty frames show which lines count frames.
	empty = &device{where: words.New("device.onEmpty"), query: "display=60"}
	// On these, one key is tapped over and over.
	tapped30, tapped144 = display(30), display(144)
)

// stallsMs are the probe's. No two leave the same part of a usual step over.
var stallsMs = []float64{43, 97, 211, 419, 853, 1709, 3407, 12809}

// variedMs are added to the frames of 4.2 ms in turn. Most pairs of them differ by a lot, and none is long enough for a usual clamp.
var variedMs = []float64{0, 12.9, 0.3, 24.7, 1.9, 5.3, 0.1, 19.6, 0.8, 7.1, 2.3}

const (
	// Speed is measured from warmUp to runLength, or to the end of the reader's own play, up to longestPlay.
	warmUp, runLength, longestPlay = time.Second, 10 * time.Second, time.Minute
	// A tab is hidden each time that it has been on show for this long.
	shownFor = 5510 * time.Millisecond
	// stallEvery is the number of frames from one of the probe's stalls to the next.
	stallEvery = 40
	// overload is how many times longer than the game time it covers a slow step takes to compute.
	overload = 1.5
)

func (d *device) spec() *setting.Lane { return &setting.MustParse(d.query).Lanes[0] }
func (d *device) hz() float64         { return 1 / d.spec().Display.Seconds() }
func (d *device) jitterMs() float64   { return words.Ms(d.spec().Jitter) }

// A Machine is a device as the sandbox needs it. Its times are in milliseconds.
type Machine struct {
	Where words.Message
	Hz    float64
	// Grain is that of the clock, and Lag what a step costs.
	Grain, Lag float64
	// Extras are added to the frames in turn, over and over.
	Extras []float64
	// The tab is hidden for Hidden after each Shown, unless Hidden is 0.
	Shown, Hidden float64
	// The run ends after Length of lab time, or at a frame that costs more than Hang.
	Length, Hang float64
}

func (d *device) machine(lag, length time.Duration) *Machine {
	const extras = 2048
	s := setting.MustParse(d.query)
	spec := &s.Lanes[0]
	m := &Machine{
		Where: d.where, Hz: d.hz(), Grain: words.Ms(spec.Timer), Lag: words.Ms(lag),
		Shown: words.Ms(shownFor), Length: words.Ms(length), Hang: words.Ms(lane.HangLimit),
	}
	for n := int64(0); n < extras && spec.Jitter > 0; n++ {
		m.Extras = append(m.Extras, words.Ms(lane.Extra(spec, s.Seed, n)))
	}
	switch {
	case d.hides:
		m.Hidden = words.Ms(lab.HiddenTab)
	case d.overloaded: // A spiral needs the time to grow until it hangs.
		m.Length = words.Ms(longestPlay)
	case d == varied:
		m.Extras = variedMs
	case d == empty:
		m.Extras = slices.Concat(make([]float64, trace.BetweenBursts), slices.Repeat([]float64{trace.EmptyMs - sixtiethMs}, trace.BurstFrames))
	case d == probe:
		for i, stall := range stallsMs {
			m.Extras[(i+3)*stallEvery] += stall
			m.Length += stall
		}
	}
	return m
}
