package loop

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/words"
)

// Kinds lists every loop, in the order that people see them: the classic ones, and
// then the engines that are most used.
var Kinds = []*Kind{
	PerFrame, Variable, SemiFixed, unguardedKind, Fixed,
	unityKind, unrealDefaultKind, unrealKind, godotDefaultKind, godotKind, phaserKind, monoGameKind, bevyKind,
	matterKind, rapierKind, cannonKind, bulletKind, ebitengineKind, mainLoopKind, fiedlerKind,
}

// Find returns the loop with the given id, or nil.
func Find(id string) *Kind {
	for _, k := range Kinds {
		if k.ID == id {
			return k
		}
	}
	return nil
}

// A Kind is one value of the loop setting. It declares all that other packages
// need to know of the loop, so none of them looks at its ID to decide anything.
type Kind struct {
	ID  string
	New func() Loop
	// Code returns the few lines that the loop comes down to, for settings that it has resolved.
	Code func(Settings) string
	// Uses lists the keys of the loop settings that have an effect on it.
	Uses []string
	// Engine holds a real engine's own settings, which take the place of the
	// lane's. It is nil for the classic loops.
	Engine *Settings
	// Listing names the engine or the language that its users would want a loop's code in, if that is known.
	Listing string

	// Plain engines are nothing but the fixed loop with those settings.
	Plain bool
	// Uneven loops run steps of varying length, so their results never repeat.
	Uneven bool
	// StepIsFrame loops have no step size: a step is as long as its frame.
	StepIsFrame bool
	// IgnoresClock loops run the same steps however long a frame took.
	IgnoresClock bool
	// Averages loops smooth frame times themselves, which both loses and invents time.
	Averages bool
	// WarmUp is the number of frames after a start in which none counts as more than a step.
	WarmUp int
	// Settles is the number of frames that the loop takes to find its pace, after a start or a warm-up.
	Settles int
	// Budgeted loops run no more steps in a frame once those have taken a step's length to compute.
	Budgeted bool
	// Waits loops hold a frame back until a step is due. Their lane does the waiting.
	Waits bool
	// Replans loops can take back the time of steps not yet run, and plan it again.
	Replans bool
	// NamedByGuards loops are told apart by their cap and clamp, not by their name.
	NamedByGuards bool
	// ShowsNoGuard loops are there to be set beside one that has a guard.
	ShowsNoGuard bool
}

// Name returns what people call the loop.
func (k *Kind) Name() words.Message { return words.New("loop." + k.ID + ".name") }

// CapAt returns the most steps of the given cost that the loop runs in a frame, or 0 for any number.
func (k *Kind) CapAt(s Settings, stepCost time.Duration) int {
	if k.Budgeted {
		return withinBudget(s.Cap, stepCost)
	}
	return s.Cap
}

// Resolve returns what the loop really runs with when it is given s: an
// engine's own settings, or s without those that the loop ignores.
func (k *Kind) Resolve(s Settings) Settings {
	if k.Engine != nil {
		return *k.Engine
	}
	if !slices.Contains(k.Uses, "cap") {
		s.Cap = 0
	}
	if !slices.Contains(k.Uses, "clamp") {
		s.Clamp = 0
	}
	if !slices.Contains(k.Uses, "blend") {
		s.Blend = NoBlend
	}
	s.Keep = s.Keep && s.Cap > 0
	s.Smooth = s.Smooth && slices.Contains(k.Uses, "smooth")
	return s
}
