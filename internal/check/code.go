package check

import (
	"cmp"
	"math"
	"time"

	"github.com/steplab/steplab/internal/check/listing"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// Code is a loop to take away.
type Code struct {
	// About gives its settings, and says how they differ from the lane's.
	About    words.Message
	Listings []listing.Listing
	// Opens names the one to show first, or is empty to leave that to the reader.
	Opens string
}

type codeArgs struct {
	Query string
	Lane  int
	// Picked is the value in the reader's menu of loops, if that is not the lane's.
	Picked string `json:",omitzero"`
}

// code keeps a lane's step, guard and blend, but never gives away a loop that can spiral, or that loses time
// in ordinary frames. It warns of any other choice that the checker would find fault with.
func code(_ *Session, a codeArgs) (Code, error) {
	s, _ := setting.Parse(setting.Split(a.Query))
	spec := s.Lanes[min(max(a.Lane, 0), len(s.Lanes)-1)]
	kind := spec.Loop
	spec.Settings = kind.Resolve(spec.Settings)
	unfixed, unguarded := kind.Uneven || kind.IgnoresClock, spec.Cap == 0 && spec.Clamp == 0
	if unfixed {
		spec.Blend = loop.Interpolate
	}
	if unguarded {
		spec.Cap = int(setting.Number(setting.Table.Find("cap").Default))
	}
	tight := loosen(&spec)
	_, blend := report.Blending(spec.Blend)
	_, guards := report.Guards(spec)
	about := words.Sentences(
		words.New("code.about", "step", spec.StepMs(), "guard", guards, "blend", blend),
		words.New("code.fixed").If(unfixed), words.New("code.guarded").If(unguarded),
		words.New("code.loosened", "frame", ordinaryFrame).If(tight), words.New("code.loose").If(isLoose(spec)),
		words.New("code.owes").If(spec.Keep && spec.Cap > 0), words.New("code.unblended").If(spec.Blend == loop.NoBlend),
		words.New("code.simpler").If(kind.Engine != nil && !kind.Plain && !unfixed),
		words.New("code.unsmoothed").If(spec.Smooth || kind.Averages))
	return Code{about, listing.For(spec.Settings), listingFor(cmp.Or(a.Picked, kind.ID))}, nil
}

func listingFor(picked string) string {
	if kind := loop.Find(picked); kind != nil {
		return kind.Listing
	}
	for _, shortcut := range setting.Table.Find("loop").Shortcuts {
		if shortcut.Query == picked {
			return shortcut.Listing
		}
	}
	return ""
}

// ordinaryFrame is the longest frame of the devices that have no stall.
var ordinaryFrame = fromMs(1000/uneven.hz() + uneven.jitterMs())

// loosen raises a guard that an ordinary frame would reach, and reports whether it did.
func loosen(spec *setting.Lane) (raised bool) {
	step := fromMs(spec.StepMs())
	if least := int((ordinaryFrame + step - 1) / step); spec.Cap > 0 && spec.Cap < least {
		spec.Cap, raised = least, true
	}
	if spec.Clamp > 0 && spec.Clamp < ordinaryFrame {
		spec.Clamp, raised = (ordinaryFrame + 10*time.Millisecond).Truncate(10*time.Millisecond), true
	}
	return raised
}

// isLoose reports whether frames on slow steps would be too long to play.
func isLoose(spec setting.Lane) bool {
	steps := math.Inf(1)
	if spec.Cap > 0 {
		steps = float64(spec.Cap)
	}
	if spec.Clamp > 0 {
		steps = min(steps, math.Ceil(words.Ms(spec.Clamp)/spec.StepMs()))
	}
	return steps > 1 && overload*steps*spec.StepMs() > unplayableMs
}
