package report

import (
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// Title names a lane's loop by what sets it apart.
func Title(spec setting.Lane) words.Message {
	if !spec.Loop.NamedByGuards {
		return spec.Loop.Name()
	}
	title, _ := Guards(spec)
	return title
}

// Guards describes a lane's cap and clamp: as its title, and as one trait among others.
func Guards(spec setting.Lane) (title, trait words.Message) {
	switch {
	case spec.Cap > 0 && spec.Clamp > 0:
		return words.New("title.both", "cap", spec.Cap, "clamp", spec.Clamp), words.New("trait.both", "cap", spec.Cap, "clamp", spec.Clamp)
	case spec.Keep:
		return words.New("title.keep", "cap", spec.Cap), words.New("trait.keep", "cap", spec.Cap)
	case spec.Cap > 0:
		return words.New("title.cap", "cap", spec.Cap), words.New("trait.cap", "cap", spec.Cap)
	case spec.Clamp > 0:
		return words.New("title.clamp", "clamp", spec.Clamp), words.New("trait.clamp", "clamp", spec.Clamp)
	}
	return words.New("title.none"), words.New("trait.none")
}

// Blending describes a blend in the same two ways.
func Blending(blend loop.Blend) (title, trait words.Message) {
	switch blend {
	case loop.NoBlend:
		return words.New("title.noBlend"), words.New("trait.noBlend")
	case loop.Extrapolate:
		return words.New("title.extrapolate"), words.New("trait.extrapolate")
	}
	return words.New("title.interpolate"), words.New("trait.interpolate")
}

// Note returns a scene's readout. A scene cannot tell a recording's input from a player's.
func Note(ln *lane.Lane, note sim.Note) words.Message {
	if in := &ln.World.Inputs; note.ID == "note.flown" && in.Replay != nil && !in.Touched {
		return words.New("note.replayed", "carried", note.Value("carried"))
	}
	return words.OfScene(note)
}

// ReplayNotice says how a lane's replay is going, if it has one.
func ReplayNotice(ln *lane.Lane) words.Message {
	switch in := &ln.World.Inputs; {
	case in.Replay == nil:
		return words.Message{}
	case in.Matched:
		return words.New("flight.matched", "steps", in.Replay.Steps)
	case in.Ended:
		return words.New("flight.differed")
	default:
		return words.New("flight.replaying", "steps", in.Replay.Steps)
	}
}

// FaultNotice says why a lane's scene had to start again, if it did.
func FaultNotice(ln *lane.Lane) words.Message {
	if ln.World.Fault == nil {
		return words.Message{}
	}
	return words.New("notice.fault", "cause", ln.World.Fault)
}
