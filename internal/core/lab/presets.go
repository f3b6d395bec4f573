package lab

import "time"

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
