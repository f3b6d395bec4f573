package check

import (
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
}

type codeArgs struct {
	Query string
	Lane  int
}

// code keeps a lane's step, guard and blend, but never gives away a loop that can spiral.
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
	_, blend := report.Blending(spec.Blend)
	_, guards := report.Guards(spec)
	about := words.Sentences(
		words.New("code.about", "step", spec.StepMs(), "guard", guards, "blend", blend),
		words.New("code.fixed").If(unfixed), words.New("code.guarded").If(unguarded),
		words.New("code.simpler").If(kind.Engine != nil && !kind.Plain && !unfixed),
		words.New("code.unsmoothed").If(spec.Smooth || kind.Averages))
	return Code{about, listing.For(spec.Settings)}, nil
}
