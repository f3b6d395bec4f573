package capture

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"
)

func parseMs(text string) (time.Duration, error) {
	n, err := parseNumber([]byte(text))
	length, fits := n.in(milliseconds)
	if err == nil && !fits {
		return 0, errAbsurd
	}
	return length, err
}

func TestNumbersAgreeWithExactArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := fmt.Sprintf("%d.%0*d", random.Int64N(1<<random.IntN(30)), random.IntN(16), random.Int64N(1<<random.IntN(60)))
		if random.IntN(3) == 0 {
			text += fmt.Sprintf("e%+d", random.IntN(24)-20)
		}
		exact, _ := new(big.Rat).SetString(text)
		want := exact.Mul(exact, big.NewRat(1e6, 1)).FloatString(0)
		if n, err := parseMs(text); err != nil || fmt.Sprint(int64(n)) != want {
			t.Fatalf("%s ms = %d ns, %v; want %s", text, n, err, want)
		}
	}
}

func TestMalformedNumbersAreRefused(t *testing.T) {
	for _, text := range []string{"", ".", "-", "e5", "1e", "1e+", "1e23456789012ab", "1.2.3", "1,25.5", "1,2500.5", "1_000", "1'00", "--1", "1 6"} {
		if n, err := parseMs(text); !errors.Is(err, errNotNumber) {
			t.Errorf("%q gave %v, %v", text, n, err)
		}
	}
}

func TestNumbersAtTheEdges(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"16.": 16e6, "0.0000005": 1, "0.00000049": 0, "0.00000005": 0, "999999999.9999999995": 1e15,
		"0e99999999999": 0, "1e-99999999999": 0, "1E−3": 1000, "9223372036854.775807": math.MaxInt64,
	} {
		if n, err := parseMs(text); err != nil || n != want {
			t.Errorf("%s ms = %d ns, %v; want %d", text, n, err, want)
		}
	}
	for _, text := range []string{"9223372036854.7758075", "9223372036855", "1e14", "1e99999999999"} {
		if _, err := parseMs(text); !errors.Is(err, errAbsurd) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}
