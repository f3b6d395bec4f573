package pacing

import (
	"flag"
	"os"
	"testing"
)

// TestMain seeds the property tests. -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
