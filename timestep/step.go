package timestep

import (
	"errors"
	"math"
	"math/bits"
	"time"
)

// A Step is an exact length of time. Unlike a [time.Duration] it can hold a
// sixtieth of a second. Steps of equal length compare equal with ==. The zero
// Step has no length, and [New] refuses it. [Every], [Hz] and [Rate] return it
// for an argument that is not positive.
type Step struct {
	// The length is num/den nanoseconds, in lowest terms.
	num, den int64
}

// These bounds leave room to add up a few steps, in units of 1/den ns, in an int64.
const (
	maxNum = 1 << 60
	maxDen = 1 << 31
)

// Every returns a step of length d.
func Every(d time.Duration) Step { return Rate(1, d) }

// Hz returns the step that fits exactly n times into a second.
func Hz(n int) Step { return Rate(n, time.Second) }

// Rate returns the step that fits exactly n times into the given time. NTSC's
// 59.94 Hz is Rate(60000, 1001*time.Second).
func Rate(n int, per time.Duration) Step {
	if n <= 0 || per <= 0 {
		return Step{}
	}
	num, den := lowestTerms(int64(per), int64(n))
	return Step{num, den}
}

// lowestTerms reduces a fraction of positive numbers.
func lowestTerms(num, den int64) (int64, int64) {
	a, b := num, den
	for b != 0 {
		a, b = b, a%b
	}
	return num / a, den / a
}

func (s Step) validate() error {
	switch {
	case s.num <= 0:
		return errors.New("timestep: the step must be a positive duration or rate")
	case s.num < s.den:
		return errors.New("timestep: the step is shorter than a nanosecond")
	case s.num > maxNum || s.den > maxDen:
		return errors.New("timestep: the step is too long, or its rate too precise")
	}
	return nil
}

// Seconds returns the length in seconds: the dt to give a physics engine.
func (s Step) Seconds() float64 {
	if s.den == 0 {
		return 0
	}
	return float64(s.num) / (float64(s.den) * 1e9)
}

// Duration returns the length, rounded up to a whole nanosecond.
func (s Step) Duration() time.Duration { return s.Times(1) }

// Times returns the first whole nanosecond at which n steps have passed, or the
// longest Duration if that is later. For game time use the Simulated of
// [Accumulator.Ledger], which stays right when the step changes.
func (s Step) Times(n int64) time.Duration {
	if n <= 0 || s.den == 0 {
		return 0
	}
	ns, _ := mulDiv(n, s.num, s.den-1, s.den)
	return time.Duration(ns)
}

// Count returns how many whole steps fit into d.
func (s Step) Count(d time.Duration) int64 {
	if d <= 0 || s.num == 0 {
		return 0
	}
	n, _ := mulDiv(int64(d), s.den, 0, s.num)
	return n
}

// mulDiv divides a×b + add by c in 128 bits. No argument may be negative. A
// quotient that does not fit is returned as the largest int64.
func mulDiv(a, b, add, c int64) (quotient, remainder int64) {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	lo, carry := bits.Add64(lo, uint64(add), 0)
	hi += carry
	if hi >= uint64(c) {
		return math.MaxInt64, 0
	}
	q, r := bits.Div64(hi, lo, uint64(c))
	return int64(min(q, math.MaxInt64)), int64(r)
}
