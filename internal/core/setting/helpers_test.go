package setting_test

import (
	"flag"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/timestep"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// A default, set before the flags are parsed: -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var flight = recordingOf(recording.Header{Scene: "harbour", Seed: "1", Step: "20"})

func recordingOf(h recording.Header) string { return (&recording.Recorder{Header: h}).Text() }

func parse(t rapid.TB, query string) setting.Settings {
	t.Helper()
	s, problems := setting.Parse(setting.Split(query))
	if problems != nil {
		t.Fatalf("%s: %v", query, problems)
	}
	return s
}

// checkRoundTrip requires that settings can be run, and come back whole from their own link.
func checkRoundTrip(t rapid.TB, s setting.Settings) {
	t.Helper()
	query := s.Query()
	again := parse(t, query)
	again.Listed = s.Listed // which depends on how they were written
	if !reflect.DeepEqual(again, s) {
		t.Fatalf("%s\ngives %+v\nwant  %+v", query, again, s)
	}
	if strings.Trim(strings.ToLower(query), "abcdefghijklmnopqrstuvwxyz0123456789.,-=&%") != "" {
		t.Fatalf("%q needs escaping", query)
	}
	if len(s.Lanes) < 1 || len(s.Lanes) > setting.MaxLanes {
		t.Fatalf("%s: %d lanes", query, len(s.Lanes))
	}
	for _, lane := range s.Lanes {
		if _, err := timestep.New(lane.Config()); err != nil {
			t.Fatalf("%s: %v", query, err)
		}
		if _, err := timestep.NewSmoother(lane.Display); err != nil && lane.Display != (timestep.Step{}) {
			t.Fatalf("%s: %v", query, err)
		}
	}
}
