package drill

// A picker chooses the numbers for one try.
type picker struct {
	try   int
	state uint64
}

func newPicker(try int, seed uint64) *picker { return &picker{try, seed<<20 + uint64(try)} }

// inTurn goes through the values in order, one a try. A question that uses it
// cannot repeat the one before.
func (d *picker) inTurn(values ...int) int { return values[d.try%len(values)] }

// between returns usual on the first try, and later any number from low to high.
func (d *picker) between(usual, low, high int) int {
	if d.try == 0 {
		return usual
	}
	// Multiplying by a large odd number and folding the top half down spreads
	// neighbouring seeds apart.
	for range 3 {
		d.state = (d.state ^ d.state>>32 + 1) * 0x9e3779b97f4a7c15
	}
	return low + int(d.state>>33)%(high-low+1)
}

// among returns the first value on the first try, and later any of them.
func (d *picker) among(values ...int) int { return values[d.between(0, 0, len(values)-1)] }
