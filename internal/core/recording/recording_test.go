package recording_test

import (
	"flag"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/sim"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// A default, set before the flags are parsed: -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func record(flight []sim.Input, hash uint64) *recording.Recorder {
	r := &recording.Recorder{Header: recording.Header{Scene: "drone", Seed: "1", Step: "20"}}
	for _, in := range flight {
		r.Add(in, hash)
	}
	return r
}

// replay returns the input of every step.
func replay(t rapid.TB, rec *recording.Recording) []sim.Input {
	t.Helper()
	flight, events := make([]sim.Input, rec.Steps), rec.Events
	var in sim.Input
	for step := range rec.Steps {
		in.Action = false
		if len(events) > 0 && events[0].Step == step {
			in, events = events[0].Input, events[1:]
		}
		flight[step] = in
	}
	if len(events) > 0 {
		t.Fatalf("events that no step reaches: %+v", events)
	}
	return flight
}

func parse(t rapid.TB, text string) *recording.Recording {
	t.Helper()
	rec, err := recording.Parse(text)
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return rec
}

// sampleText is the example in contributing/stored-formats.md. Links that hold it must always open.
const sampleText = "r1-avshe33omuatcarsgazo7tnlrftukiybbadavftfcowaej3febzfg"

var sample = &recording.Recording{Header: recording.Header{Scene: "drone", Seed: "1", Step: "20"}, Steps: 50, Hash: 0x0123456789abcdef, Events: []recording.Event{
	{Step: 10, Input: sim.Input{X: 1}},
	{Step: 11, Input: sim.Input{X: 1, Action: true}},
	{Step: 30, Input: sim.Input{Pointer: true, PX: 150, PY: -20}},
}}

func TestFormatOneDoesNotChange(t *testing.T) {
	if got := record(replay(t, sample), sample.Hash).Text(); got != sampleText {
		t.Errorf("wrote %s", got)
	}
	for _, text := range []string{sampleText, " " + strings.ToUpper(sampleText) + "\n"} {
		if got := parse(t, text); !reflect.DeepEqual(got, sample) {
			t.Errorf("%q: read %+v", text, got)
		}
	}
}

var inputs = rapid.Custom(func(t *rapid.T) sim.Input {
	in := sim.Input{
		X: rapid.Int8Range(-1, 1).Draw(t, "x"), Y: rapid.Int8Range(-1, 1).Draw(t, "y"),
		Action: rapid.Bool().Draw(t, "action"), Pointer: rapid.Bool().Draw(t, "pointer"),
	}
	if rapid.Bool().Draw(t, "moved") {
		in.PX, in.PY = rapid.Int16().Draw(t, "px"), rapid.Int16().Draw(t, "py")
	}
	return in
})

func TestAnyFlightComesBackStepForStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var flight []sim.Input
		for _, in := range rapid.SliceOfN(inputs, 0, 15).Draw(t, "inputs") {
			flight = append(flight, slices.Repeat([]sim.Input{in}, rapid.IntRange(1, 200).Draw(t, "held"))...)
		}
		hash := rapid.Uint64().Draw(t, "hash")
		text := record(flight, hash).Text()
		rec := parse(t, text)
		if !slices.Equal(replay(t, rec), flight) || (len(flight) > 0 && rec.Hash != hash) {
			t.Fatalf("read %+v", rec)
		}
		if strings.Trim(text, "abcdefghijklmnopqrstuvwxyz1234567-") != "" {
			t.Fatalf("%q needs escaping in a link", text)
		}
	})
}

func TestAFullRecorderKeepsTheFlightSoFar(t *testing.T) {
	for name, input := range map[string]func(step int) sim.Input{
		"out of steps": func(step int) sim.Input { return sim.Input{X: int8(step / 1000 % 2)} },
		"out of room":  func(step int) sim.Input { return sim.Input{Pointer: true, PX: int16(step * 7919), PY: int16(step)} },
	} {
		// The longest header that the settings allow.
		r := &recording.Recorder{Header: recording.Header{Scene: "harbour", Seed: "18446744073709551615", Step: "999.999999hz"}}
		var flight []sim.Input
		for r.Add(input(len(flight)), uint64(len(flight)+1)) {
			flight = append(flight, input(len(flight)))
		}
		// A held input takes no room, but to accept it now would skip the refused step.
		if r.Add(flight[len(flight)-1], math.MaxUint64) || r.Used() != 1 || r.Steps() != int64(len(flight)) {
			t.Errorf("%s: %d steps fitted; it now has %d, and %v is used", name, len(flight), r.Steps(), r.Used())
		}
		rec := parse(t, r.Text())
		if !slices.Equal(replay(t, rec), flight) || rec.Hash != uint64(len(flight)) {
			t.Errorf("%s: %d steps fitted; read %d, with the hash of step %d", name, len(flight), rec.Steps, rec.Hash)
		}
	}
}

func TestHowMuchFlyingFits(t *testing.T) {
	for name, c := range map[string]struct {
		input func(step int) sim.Input
		steps int64
	}{
		"idle":                          {func(int) sim.Input { return sim.Input{} }, recording.MaxSteps},
		"five key changes a second":     {func(step int) sim.Input { return sim.Input{X: int8(step / 10 % 2)} }, 18280},
		"a pointer that is never still": {func(step int) sim.Input { return sim.Input{Pointer: true, PX: int16(step)} }, 1218},
	} {
		r := record(nil, 0)
		for r.Add(c.input(int(r.Steps())), 0) && r.Steps() <= c.steps {
			if r.Steps() == c.steps/2 && math.Abs(r.Used()-0.5) > 0.01 {
				t.Errorf("%s: half way, %v is used", name, r.Used())
			}
		}
		if r.Steps() != c.steps {
			t.Errorf("%s: %d steps fit, want %d", name, r.Steps(), c.steps)
		}
	}
}
