package trace

import "math"

// Smoothness compares the frames that ran no step with those that did, while the picture moves at every step. follows
// is 1 if they move as far, and 0 if they stand still. repeats is the share of pictures that are the same as the last.
func (t *Trace) Smoothness() (follows, repeats float64, measured bool) {
	const steady, unseen = 5, 1e-4
	var ratios []float64
	var stepped, frames, same float64
	inRow := 0
	for i := 1; i < len(t.Frames); i++ {
		f := &t.Frames[i]
		if f.Marks == 0 || t.Frames[i-1].Marks == 0 {
			continue
		}
		move := f.Picture - t.Frames[i-1].Picture
		move = when(math.Abs(move) > unseen, move)
		if f.Steps > 0 {
			stepped, inRow = move, int(when(move != 0, float64(inRow+1)))
		}
		if inRow < steady {
			continue
		}
		frames, same = frames+1, same+when(move == 0, 1)
		if f.Steps == 0 && Finite(move/stepped) {
			ratios = append(ratios, math.Abs(move/stepped))
		}
	}
	return Median(ratios), same / max(frames, 1), len(ratios) >= 30
}

// Lags reports whether the picture moves no further after a long frame than after a short one, with no chance at work to explain that.
func (t *Trace) Lags() bool {
	var strides Visits
	last := math.NaN()
	for _, f := range t.Frames {
		if f.Marks == 0 || f.Picture == last {
			continue
		}
		if f.Chances == 0 {
			strides = append(strides, Visit{At: f.At, Sample: Sample{Numbers: [3]float64{math.Abs(f.Picture - last)}}})
		}
		last = f.Picture
	}
	return strides.PerSecond(Once) >= 2*fastHz && math.Abs(strides.growth(Size)) < 0.15
}

// Moves counts the turns whose picture is not the one before.
func Moves(turns []Turn) (moves int) {
	last, drawn := 0.0, false
	for i := range turns {
		if t := &turns[i]; t.Marks > 0 && t.Event == 0 {
			moves += int(when(drawn && t.Picture != last, 1))
			last, drawn = t.Picture, true
		}
	}
	return moves
}
