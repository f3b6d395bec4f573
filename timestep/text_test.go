package timestep_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/timestep"
	"pgregory.net/rapid"
)

var ntsc = timestep.Rate(60000, 1001*time.Second)

func TestAStepPrintsAsItWouldBeSaid(t *testing.T) {
	for want, step := range map[string]timestep.Step{
		"0s": {}, "20ms": timestep.Hz(50), "60Hz": timestep.Hz(60), "60000/1001Hz": ntsc,
		"16.666667ms": timestep.Every(16666667), "3/2Hz": timestep.Rate(3, 2*time.Second),
	} {
		if got := fmt.Sprint(step); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnyConfigComesBackFromJSON(t *testing.T) {
	anyStep := rapid.Custom(func(t *rapid.T) timestep.Step {
		return timestep.Rate(rapid.IntMin(0).Draw(t, "n"), time.Duration(rapid.Int64Min(0).Draw(t, "per")))
	})
	rapid.Check(t, func(t *rapid.T) {
		config := configs.Draw(t, "config")
		for _, step := range []timestep.Step{config.Step, anyStep.Draw(t, "step"), ntsc, {}} {
			config.Step = step
			saved, err := json.Marshal(config)
			if err != nil {
				t.Fatal(err)
			}
			loaded := timestep.Config{Step: timestep.Hz(7)}
			if err := json.Unmarshal(saved, &loaded); err != nil || loaded != config {
				t.Fatalf("%s came back as %+v, error %v", saved, loaded, err)
			}
		}
	})
}

func TestAConfigSavedWithoutItsStepStillLoads(t *testing.T) {
	for _, step := range []string{"{}", "{\n}", "null"} {
		loaded := timestep.Config{Step: ntsc}
		err := json.Unmarshal([]byte(`{"Step": `+step+`,"MaxSteps":5,"Excess":1,"MaxElapsed":250000000}`), &loaded)
		if want := (timestep.Config{Step: ntsc, MaxSteps: 5, Excess: timestep.Keep, MaxElapsed: 250 * ms}); err != nil || loaded != want {
			t.Errorf("%s: got %+v, error %v", step, loaded, err)
		}
	}
}

func TestOtherSpellingsOfAStep(t *testing.T) {
	for text, want := range map[string]timestep.Step{
		`"50hz"`: timestep.Every(20 * ms), `"0.02s"`: timestep.Hz(50), `"120/2Hz"`: timestep.Hz(60),
		`"60000\/1001Hz"`: ntsc, `"500\u00b5s"`: timestep.Hz(2000),
	} {
		var got timestep.Step
		if err := json.Unmarshal([]byte(text), &got); err != nil || got != want {
			t.Errorf("%s: got %v, error %v", text, got, err)
		}
	}
}

func TestBadTextIsNamedAndChangesNothing(t *testing.T) {
	for _, text := range []string{`""`, `"60"`, `60`, `[]`, `"-20ms"`, `"0Hz"`, `"-60Hz"`, `"60/0Hz"`, `"59.94Hz"`, `"1/2/3Hz"`, `"1/0ns"`, `"1/9999999999999Hz"`} {
		step := ntsc
		if err := json.Unmarshal([]byte(text), &step); err == nil || !strings.Contains(err.Error(), text) || step != ntsc {
			t.Errorf("%s: got %v, error %v", text, step, err)
		}
	}
}
