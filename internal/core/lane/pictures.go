package lane

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/ring"
	"github.com/steplab/steplab/sim"
)

// Pictures holds what is needed to draw a lane's latest frames. Frames with no
// step share the picture before them, and only blend it differently.
type Pictures struct {
	ring ring.Ring[Picture]
	// Trail is the path of the scene's trailing body.
	Trail ring.Ring[TrailPoint]
	// Fades is as that body has it.
	Fades bool
}

// A Picture is the world after a frame's steps.
type Picture struct {
	// Bodies runs parallel to the world's bodies.
	Bodies []BodyPose
	// TrailLength is the length that the trail had.
	TrailLength int64
	Note        sim.Note
}

// A BodyPose is one body in a picture: x, y and angle before and after a step.
type BodyPose struct {
	previous, current [3]float32
	Life              uint16
	Hidden            bool
}

// At returns the pose that is blend of the way from previous to current.
func (b *BodyPose) At(blend float64) sim.Pose {
	at := func(i int) float64 { return float64(b.previous[i]) + float64(b.current[i]-b.previous[i])*blend }
	return sim.Pose{X: at(0), Y: at(1), Angle: at(2)}
}

// A TrailPoint is where a step left the trailing body.
type TrailPoint struct {
	X, Y float64
	Life uint16
}

func newPictures(w *sim.World) Pictures {
	// A pose of every body in every picture is most of a large scene's memory. Half
	// as many pictures still cover the timeline's ten seconds at 50 steps a second.
	const manyBodies = 100
	bits, n := 10, len(w.Bodies())
	if n > manyBodies {
		bits--
	}
	ps := Pictures{ring: ring.New[Picture](bits), Trail: ring.New[TrailPoint](11)}
	ps.Fades = slices.ContainsFunc(w.Bodies(), func(b sim.Body) bool { return b.Fades })
	slots := ps.ring.Slots()
	memory := make([]BodyPose, len(slots)*n)
	for i := range slots {
		slots[i].Bodies = memory[i*n:][:n]
	}
	ps.add(w)
	return ps
}

// add takes a picture and returns its number.
func (ps *Pictures) add(w *sim.World) int64 {
	p := ps.ring.Push()
	p.TrailLength, p.Note = ps.Trail.Count(), w.Note()
	bodies := w.Bodies()
	for i := range bodies {
		b := &bodies[i]
		// Whole turns come off both angles, or a long spin would outgrow a float32.
		turns := math.Trunc(b.Current.Angle/(2*math.Pi)) * 2 * math.Pi
		p.Bodies[i] = BodyPose{packPose(b.Previous, turns), packPose(b.Current, turns), b.Life, b.Hidden}
	}
	return ps.ring.Count() - 1
}

func packPose(p sim.Pose, turns float64) [3]float32 {
	return [3]float32{float32(p.X), float32(p.Y), float32(p.Angle - turns)}
}

func (ps *Pictures) extendTrail(bodies []sim.Body) {
	const strideM = 0.06
	if ps.Trail.Slots() == nil {
		return
	}
	for i := range bodies {
		if b := &bodies[i]; b.Trail && !b.Hidden {
			last := ps.Trail.At(ps.Trail.Count() - 1)
			if dx, dy := b.Current.X-last.X, b.Current.Y-last.Y; b.Life != last.Life || dx*dx+dy*dy >= strideM*strideM {
				*ps.Trail.Push() = TrailPoint{b.Current.X, b.Current.Y, b.Life}
			}
			return
		}
	}
}

// Of returns a frame's picture, or nil if it is no longer held.
func (ps *Pictures) Of(f *Frame) *Picture {
	if f.picture < ps.ring.First() {
		return nil
	}
	return ps.ring.At(f.picture)
}
