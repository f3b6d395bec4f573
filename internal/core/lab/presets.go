package lab

import (
	"slices"
	"sync"
	"time"

	"github.com/steplab/steplab/internal/core/setting"
)

// A Preset is a query with a name in the catalogue.
type Preset struct{ ID, Query string }

// The two events that a reader can inflict on a lane.
const (
	LongFrame = 250 * time.Millisecond
	HiddenTab = 10 * time.Second
)

// Devices are applied to a lane. Each sets all of a device's settings.
var Devices = []Preset{
	{"screen", "display=real&lag=0&render=0&jitter=0&hitch=0&timer=0"},
	{"pc", "display=144&lag=1&render=0&jitter=0&hitch=0&timer=0"},
	{"phone", "display=60&lag=5&render=18&jitter=12&hitch=2&timer=0"},
	{"tv", "display=59.94&lag=0&render=0&jitter=0&hitch=0&timer=0"},
	{"coarse", "display=60&lag=0&render=0&jitter=0&hitch=0&timer=1"},
}

// Experiments replace all the settings. Each shows a fault beside its cure.
var Experiments = []Preset{
	{"spiral", "lag=30"},
	{"noClock", "loop=per-frame,per-frame,fixed,fixed&step=60hz&display=30,144,30,144"},
	{"bounces", "scene=bounce&loop=variable,variable,fixed,fixed&display=144,15,144,15"},
	{"deck", "scene=deck&loop=variable,fixed&display=15"},
	{"stack", "scene=stack&loop=variable,fixed&display=15"},
	{"spring", "scene=spring&loop=variable,fixed&display=120&jitter=42"},
	{"stutter", "scene=spinner&blend=none,interpolate,extrapolate&step=150&ghosts=on"},
	{"excess", "scene=spinner&cap=2&excess=drop,keep&hitch=3"},
	{"flight", "scene=drone&display=144,24&jitter=0,20"},
	{"missedJump", "scene=jump&loop=variable,variable,fixed&display=144,30,30"},
	{"shortSlide", "scene=jump&loop=variable,variable,fixed&step=60hz&display=60,144,144&mistake=drag"},
	{"shakingCamera", "scene=jump&mistake=camera,none"},
	{"lostPress", "scene=jump&display=144&mistake=press,none"},
	{"engines", "loop=unity,godot,matter,ebitengine&lag=22"},
}

// ExperimentOf returns the ready-made experiment that some settings are, however the page shows it, or nil.
func ExperimentOf(s setting.Settings) *Preset {
	for i := range Experiments {
		own := experimentSettings()[i]
		if own.Scene == s.Scene && s.Recording == nil && slices.Equal(own.Lanes, s.Lanes) {
			return &Experiments[i]
		}
	}
	return nil
}

var experimentSettings = sync.OnceValue(func() (all []setting.Settings) {
	for _, p := range Experiments {
		all = append(all, setting.MustParse(p.Query))
	}
	return all
})
