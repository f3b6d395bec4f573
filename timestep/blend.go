package timestep

import "math"

// Lerp returns the value alpha of the way from previous to current. An alpha
// above 1 extrapolates. Use it for each coordinate of a position, and for an
// angle that never wraps, as in Box2D: that keeps the true spin however fast.
func Lerp(previous, current, alpha float64) float64 {
	return previous + (current-previous)*alpha
}

// LerpAngle blends two angles that wrap, in radians, the short way round. The
// result is between -π and π: half way from 358° to 2° is 0°, not 180°.
func LerpAngle(previous, current, alpha float64) float64 {
	turn := math.Remainder(current-previous, 2*math.Pi)
	return math.Remainder(previous+turn*alpha, 2*math.Pi)
}

// A Pair holds a value before and after the latest step, for blending. The zero
// Pair rests at the zero T; start one elsewhere with [Pair.Teleport].
type Pair[T any] struct {
	Previous, Current T
}

// Push makes next the current value. Call it once in every step, also when the
// value has not changed, and not once a frame.
func (p *Pair[T]) Push(next T) {
	p.Previous, p.Current = p.Current, next
}

// Teleport moves the value with no motion in between, so that a respawned thing
// is not drawn on its way there.
func (p *Pair[T]) Teleport(to T) {
	p.Previous, p.Current = to, to
}

// Blend returns the value to draw. For a float64, pass [Lerp] or [LerpAngle].
func (p *Pair[T]) Blend(alpha float64, lerp func(previous, current T, alpha float64) T) T {
	return lerp(p.Previous, p.Current, alpha)
}
