package trace

import (
	"encoding/binary"
	"math"
)

// A Turn is one call of the reader's code by the browser. The sandbox sends each
// as these numbers, in this order, and then how many samples follow.
type Turn struct {
	// At is the true time since the code started, and Away how much of that the tab was hidden, in milliseconds.
	At, Away float64
	// Timer is 1 if a timer made the call, and Event if neither a timer nor a frame did.
	Timer, Event float64
	// Sum adds up what the Steps were given, in the code's own unit, and Last is what the last was.
	Steps, Sum, Last float64
	// Drew is 1 if it drew, with Alpha if its draw takes one.
	Drew, Alpha float64
	// Lag is what each step cost, in milliseconds.
	Lag float64
	// Press is the number of the key that went down, or 0.
	Press float64
	// Picture is a sum of the coordinates of its Marks. Chances counts the random numbers that it took.
	Picture, Marks, Chances float64

	Samples []Sample
}

// A Sample is what one point did in one turn. Its Kind says what the numbers are.
type Sample struct {
	Point   int
	Count   float64
	Numbers [3]float64
}

// Read reads 64-bit floats. The reader's code shares the sandbox with what wrote
// them, so the times and counts are brought into range.
func Read(data []byte) (turns []Turn) {
	const turnSize, sampleSize = 15 * 8, 5 * 8
	at := func(n int) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(data[8*n:])) }
	all := make([]Sample, 0, len(data)/sampleSize)
	for len(data) >= turnSize {
		t := Turn{
			At: Within(at(0), 1e9), Away: Within(at(1), 1e9), Timer: Within(at(2), 1), Event: Within(at(3), 1),
			Steps: Within(at(4), 1e5), Sum: at(5), Last: at(6), Drew: Within(at(7), 1), Alpha: at(8), Lag: Within(at(9), 1e4),
			Press: Within(at(10), 1e3), Picture: at(11), Marks: Within(at(12), 1e9), Chances: Within(at(13), 1e9),
		}
		first, count := len(all), int(Within(at(14), 1e6))
		for data = data[turnSize:]; count > 0 && len(data) >= sampleSize; data, count = data[sampleSize:], count-1 {
			all = append(all, Sample{int(Within(at(0), 1e9)), max(Within(at(1), 1e9), 1), [3]float64{at(2), at(3), at(4)}})
		}
		t.Samples = all[first:]
		turns = append(turns, t)
	}
	return turns
}

// Within returns the nearest number from 0 to most. It takes NaN for 0.
func Within(n, most float64) float64 {
	if n > 0 {
		return min(n, most)
	}
	return 0
}

// Finite reports whether n is an ordinary number.
func Finite(n float64) bool { return !math.IsNaN(n) && !math.IsInf(n, 0) }

// Valid reports whether the turn's steps were given time that a game could use.
func (t *Turn) Valid() bool { return Finite(t.Sum) && t.Sum >= 0 }
