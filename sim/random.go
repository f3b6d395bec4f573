package sim

// golden is 2⁶⁴ divided by the golden ratio: an odd number with well-spread bits.
const golden = 0x9e3779b97f4a7c15

// A random is a SplitMix64 generator.
type random uint64

// randomFor returns the generator for a scene's nth event, such as its fifth throw.
// Each event has its own, so what is drawn cannot depend on the step size or on
// what happened before, and every lane sees the same crates.
func (w *World) randomFor(event int) random {
	seed := random(w.seed)
	mixed := random(seed.next() + uint64(event))
	return random(mixed.next())
}

func (d *random) next() uint64 {
	*d += golden
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (d *random) between(low, high float64) float64 {
	return lerp(low, high, float64(d.next()>>11)/(1<<53))
}

func (d *random) below(n int) int { return int(d.next() % uint64(n)) }
