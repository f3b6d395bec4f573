package scan

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"
)

var errTooLong = errors.New("too long")

func parseMs(text string) (time.Duration, error) {
	n, err := ParseNumber(text)
	length, fits := n.In(Milliseconds)
	if err == nil && !fits {
		return 0, errTooLong
	}
	return length, err
}

func TestNumbersAgreeWithExactArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := fmt.Sprintf("%d.%0*d", random.Int64N(1<<random.IntN(30)), random.IntN(16), random.Int64N(1<<random.IntN(60)))
		if random.IntN(3) == 0 {
			text = fmt.Sprintf("%.16se%+d", text, random.IntN(24)-20) // With an exponent, it is as exact as a float64.
		}
		exact, _ := new(big.Rat).SetString(text)
		n, err := parseMs(text)
		// Half a nanosecond may round either way.
		if off, _ := exact.Sub(exact.Mul(exact, big.NewRat(1e6, 1)), big.NewRat(int64(n), 1)).Float64(); err != nil || math.Abs(off) > 0.500001 {
			t.Fatalf("%s ms = %d ns, %v, which is %v ns off", text, n, err, off)
		}
	}
}

func TestMalformedNumbersAreRefused(t *testing.T) {
	for _, text := range []string{"", ".", "-", "e5", "1e", "1e+", "1e23456789012ab", "1.2.3", "1,25.5", "1,2500.5", "1_000", "1'00", "--1", "1 6"} {
		if n, err := parseMs(text); !errors.Is(err, ErrNotNumber) {
			t.Errorf("%q gave %v, %v", text, n, err)
		}
	}
}

func TestNumbersAtTheEdges(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"16.": 16e6, "0.0000005": 1, "0.00000049": 0, "0.00000005": 0, "999999999.9999999995": 1e15,
		"0e99999999999": 0, "1e-99999999999": 0, "1E−3": 1000, "9223372036854.7": 9223372036854.7e6,
	} {
		if n, err := parseMs(text); err != nil || n != want {
			t.Errorf("%s ms = %d ns, %v; want %d", text, n, err, want)
		}
	}
	for _, text := range []string{"9223372036854.7758075", "9223372036855", "1e14", "1e99999999999"} {
		if _, err := parseMs(text); !errors.Is(err, errTooLong) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}
