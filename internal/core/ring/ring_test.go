package ring_test

import (
	"testing"

	"github.com/steplab/steplab/internal/core/ring"
)

func TestRingHoldsTheNewestItemsUnderTheirNumbers(t *testing.T) {
	r := ring.New[int64](2)
	for n := range int64(11) {
		*r.Push() = 100 + n
		if r.Count() != n+1 || r.First() != max(n-3, 0) {
			t.Fatalf("after %d pushes it holds %d up to %d", n+1, r.First(), r.Count())
		}
		for i := r.First(); i < r.Count(); i++ {
			if got := *r.At(i); got != 100+i {
				t.Fatalf("item %d is %d", i, got)
			}
		}
	}
}

func TestClearForgetsTheItemsAndKeepsTheMemory(t *testing.T) {
	r := ring.New[int](1)
	*r.Push() = 7
	r.Clear()
	if r.Count() != 0 || r.First() != 0 {
		t.Errorf("it holds %d up to %d", r.First(), r.Count())
	}
	if slot := r.Push(); slot != &r.Slots()[0] || *slot != 7 {
		t.Error("the first slot was not reused as it stood")
	}
}
