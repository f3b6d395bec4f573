package frametime

import (
	"math"
	"time"
)

// Unplayable frames make a slide show.
const Unplayable = 100 * time.Millisecond

// Spirals returns each run of frames that grows as a spiral of death does, from the last ordinary frame on.
func Spirals(frames []time.Duration) (spirals []Span) {
	for i := 0; i < len(frames); {
		s := climb(frames, i)
		if isSpiral(frames[s.From:s.To]) {
			spirals = append(spirals, s)
		}
		i = s.To
	}
	return spirals
}

// climb returns the frames that keep growing from an index on. Refreshes make a
// slow spiral repeat a length, so three in a row may be level.
func climb(frames []time.Duration, from int) Span {
	to, top := from+1, from
	for ; to < len(frames) && to-top <= 3 && frames[to] >= frames[to-1]-frames[to-1]/30; to++ {
		if frames[to] > frames[top]+frames[top]/50 {
			top = to
		}
	}
	for from < top && frames[from+1] < frames[from]+frames[from]/8 {
		from++
	}
	return Span{from, top + 1}
}

func isSpiral(frames []time.Duration) bool {
	first, last := float64(max(frames[0], 1)), float64(frames[len(frames)-1])
	rises, steepest := 0, 0.0
	for i := 1; i < len(frames); i++ {
		ratio := float64(frames[i]) / float64(max(frames[i-1], 1))
		steepest = max(steepest, ratio)
		if ratio > 1.05 && frames[i] > 25*time.Millisecond {
			rises++
		}
	}
	// One hitch after a few noisy frames is not growth.
	grew := (rises >= 4 && last >= 4*first) || (rises == 3 && last >= 25*first)
	return grew && last >= float64(Unplayable) && steepest <= math.Sqrt(last/first)
}
