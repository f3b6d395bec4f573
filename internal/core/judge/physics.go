package judge

import (
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

func (e *evidence) physicsBroke() *finding.Finding {
	harm := e.Harm
	if harm == nil {
		return nil
	}
	what, shortest, longest := harm.Scene.Broke(harm.Count), 1000*harm.Steps.ShortestS, 1000*harm.Steps.LongestS
	caption := words.New("caption.brokeLong", "what", what, "step", longest)
	text := words.New("finding.brokeLong", "what", what, "step", longest)
	switch {
	case harm.Stale:
		caption = words.New("caption.brokeBefore", "what", what, "step", longest)
		text = caption
	case e.spec.Loop.Uneven && harm.Steps.Uneven():
		caption = words.New("caption.brokeUneven", "what", what, "shortest", shortest, "longest", longest)
		text = caption
	}
	f := fault(PhysicsBroke, finding.Broken, words.New("headline.broke"), caption, text)
	f.Harmless = harm.Stale
	return f
}

// replayDiffers finds a replay that is not the recorded flight. No setting cures it in mid-run.
func (e *evidence) replayDiffers() *finding.Finding {
	m := e.Mismatch
	if m == nil {
		return nil
	}
	recorded := setting.StepOf(m.Recording.Step).Duration()
	why, what := words.New("caption.replayDiffers"), words.New("finding.replayBuild")
	switch {
	case m.OtherWorld:
		why, what = words.New("caption.replayWorld"), words.New("finding.replayWorld", "scene", m.Recording.Scene, "seed", m.Recording.Seed)
	case m.OtherStepS > 0:
		own, other := words.Apart(recorded, time.Duration(m.OtherStepS*1e9+0.5))
		why, what = words.New("caption.replayStep", "recorded", own, "step", other), words.New("finding.replayStep", "step", own)
	case m.OtherCode:
		why = words.New("caption.replayCode")
		what = words.New("finding.replayCode", "integrator", words.New("choice."+m.Recording.Integrator), "mistake", words.New("choice."+m.Recording.Mistake))
	}
	f := fault(ReplayDiffers, finding.Poor, words.New("headline.replayDiffers"), why, why, what)
	f.Harmless = true
	return f
}

// deviceDependent finds a loop whose steps follow its frames. Even where they are
// all alike, they are not those of the next device.
func (e *evidence) deviceDependent() *finding.Finding {
	steps := e.Whole.stepRange
	shortest, longest := 1000*steps.ShortestS, 1000*steps.LongestS
	switch {
	case !e.spec.Loop.Uneven || longest == 0:
		return nil
	case steps.Uneven() && e.Whole.Frames > 1:
		return fault(UnevenSteps, finding.Poor, words.New("headline.uneven"), words.New("caption.uneven", "shortest", shortest, "longest", longest),
			words.New("finding.uneven", "shortest", shortest, "longest", longest))
	}
	step := words.Ms(e.Simulated) / float64(max(e.Steps, 1))
	caption := words.New("caption.ownPhysics", "step", step)
	if e.peer != nil && !e.peer.Identical {
		caption = words.New("caption.otherPhysics", "step", step, "letter", e.peer.Letter)
	}
	return fault(DeviceDependent, finding.Poor, words.New("headline.deviceDependent"), caption, words.New("finding.deviceDependent", "step", step))
}
