//go:build !js

package listing

import (
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
)

func TestEnginesGetTheirOwnUnits(t *testing.T) {
	sixty := timestep.Hz(60)
	for about, c := range map[string]struct {
		settings                             loop.Settings
		seconds, limit, ticks, most, hz, min string
	}{
		"a cap":                {lesson, "0.02", "0.1", "50", "5", "50", "10"},
		"a cap at a rate":      {loop.Settings{Step: sixty, Cap: 8}, "0.016667", "0.133333", "60", "8", "60", "7.5"},
		"a clamp":              {loop.Settings{Step: sixty, Clamp: 250 * ms}, "0.016667", "0.25", "60", "15", "60", "4"},
		"a clamp in mid-step":  {loop.Settings{Step: lesson.Step, Clamp: 250 * ms}, "0.02", "0.25", "50", "13", "50", "4"},
		"a clamp under a step": {loop.Settings{Step: lesson.Step, Clamp: 5 * ms}, "0.02", "0.005", "50", "1", "50", "200"},
		"a tighter cap":        {loop.Settings{Step: sixty, Cap: 3, Clamp: time.Second}, "0.016667", "0.05", "60", "3", "60", "20"},
		"a tighter clamp":      {loop.Settings{Step: sixty, Cap: 240, Clamp: time.Second}, "0.016667", "1", "60", "60", "60", "1"},
		"an odd time":          {loop.Settings{Step: timestep.Every(7 * ms), Cap: 5}, "0.007", "0.035", "143", "5", "142.857143", "28.571429"},
		"an odd rate":          {loop.Settings{Step: ntsc, Clamp: 500 * ms}, "0.016683", "0.5", "60", "30", "59.94", "2"},
	} {
		float := c.limit
		if !strings.Contains(float, ".") {
			float += ".0"
		}
		for name, wanted := range map[string][]string{
			"Unity":  {"Fixed Timestep: " + c.seconds + "\n", "Maximum Allowed Timestep: " + c.limit + "\n"},
			"Godot":  {"Ticks per Second: " + c.ticks + "\n", "Max Physics Steps per Frame: " + c.most + "\n"},
			"Unreal": {"Time Step Size: " + c.seconds + "\n", "Max Physics Delta Time: " + c.limit + "\n"},
			"Bevy":   {"from_secs_f64(" + float + ")"},
			"Phaser": {"fps: " + c.hz + ",", "min: " + c.min + " }", "over " + c.limit + " s"},
		} {
			text := textOf(t, name, c.settings)
			for _, want := range wanted {
				if !strings.Contains(text, want) {
					t.Errorf("%s: want %q in:\n%s", about, want, text)
				}
			}
		}
	}
}

func TestEnginesSayWhatTheyCannotDo(t *testing.T) {
	plain := loop.Settings{Step: lesson.Step, Blend: loop.NoBlend}
	kept := loop.Settings{Step: ntsc, Cap: 5, Keep: true, Blend: loop.Extrapolate}
	clamped := loop.Settings{Step: lesson.Step, Clamp: 5 * ms, Blend: loop.Interpolate}
	for _, c := range []struct {
		name, text string
		says, not  loop.Settings
	}{
		{"Unity", "your cap of 5 times the step", lesson, clamped},
		{"Unity", "always has a clamp", plain, lesson},
		{"Unity", "shorter than a step", clamped, lesson},
		{"Unity", "cannot be kept", kept, lesson},
		{"Unity", "Interpolate: Interpolate", lesson, kept},
		{"Unity", "Interpolate: Extrapolate", kept, lesson},
		{"Unity", "Interpolate: None", plain, lesson},
		{"Godot", "59.94 is rounded", kept, lesson},
		{"Godot", "your clamp of 0.005 s", clamped, lesson},
		{"Godot", "cannot extrapolate", kept, lesson},
		{"Godot", "Physics Interpolation: On", lesson, plain},
		{"Godot", "max_physics_steps_per_frame = 240\n", loose, lesson},
		{"Unreal", "be over 1 s", loose, lesson},
		{"Unreal", "  Max Undilated Frame Time: ", loose, lesson},
		{"Unreal", "It starts at 0.4 s", loose, lesson},
		{"Unreal", "no way to turn that off", plain, lesson},
		{"Unreal", "no way to extrapolate", kept, lesson},
		{"Bevy", " 1.0 / 59.94,", kept, lesson},
		{"Bevy", "from_max_delta", lesson, plain},
		{"Bevy", "lerp(current, alpha)", lesson, plain},
		{"Bevy", "lerp(current, 1.0 + alpha)", kept, lesson},
		{"Phaser", "no cap or clamp", lesson, plain},
		{"Phaser", "no setting to blend", lesson, plain},
	} {
		if !strings.Contains(textOf(t, c.name, c.says), c.text) || strings.Contains(textOf(t, c.name, c.not), c.text) {
			t.Errorf("%s should say %q for %s, and not for %s", c.name, c.text, describe(c.says), describe(c.not))
		}
	}
}
