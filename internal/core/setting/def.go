package setting

import (
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
	"github.com/steplab/steplab/timestep"
)

// A Def is one row of the table.
type Def struct {
	Key         string
	Label, Help words.Message
	Default     string
	// Choices is set for a setting that takes words, and Range for one that takes a number.
	Choices []Choice
	Range   *Range
	// Shortcuts are more things for its menu to offer, each of which sets several settings.
	Shortcuts []Shortcut

	// PerLane settings have a value for each lane. Those that are OfLoop count
	// only in the loops that use them, and those OfGame only in a scene that has game code.
	PerLane, OfLoop, OfGame bool
	// Restarts is set if a change starts the experiment again.
	Restarts bool
	// PageOnly settings mean nothing to the command. Those that set the page's
	// Look stay when a ready-made experiment replaces the rest.
	PageOnly, Look bool
	// NoControl settings have no control in a figure.
	NoControl bool

	// check and form stand in for Choices and Range. check returns the value as
	// it is stored, and form describes what it takes.
	check func(text string) (string, error)
	form  words.Message
	// ofScenes is set if it needs one of Steplab's scenes, and not an author's.
	ofScenes bool
	// keepsCase is set for free text.
	keepsCase bool
	// recorded is set if a recording brings this setting, and says where it keeps it.
	recorded func(*recording.Header) *string
	// store puts a checked value in its field, if Go has a use for it.
	store func(s *Settings, l *Lane, value string)
}

// A Range describes a setting that takes a number.
type Range struct {
	Min, Max float64
	// Unit may follow a number in a link, and UnitLabel follows one on the page.
	Unit      string
	UnitLabel words.Message
	Whole     bool
	// OrRate also allows a rate, such as 60hz, whose period is in range.
	OrRate bool
	// Word is a value allowed in place of a number, such as "off". It may be empty.
	Word Choice
	// Usual is the number to offer in place of the Word.
	Usual float64
	// Notch is how far a key moves the slider, and Log spreads its low end.
	Notch float64
	Log   bool
}

// A Choice is one value of a setting that takes words.
type Choice struct {
	Value        string
	Label, Group words.Message
}

func choice(value string) Choice { return Choice{Value: value, Label: words.New("choice." + value)} }

func choices(values ...string) (list []Choice) {
	for _, value := range values {
		list = append(list, choice(value))
	}
	return list
}

func sceneChoices() (list []Choice) {
	for _, s := range sim.Scenes {
		list = append(list, Choice{Value: s.ID, Label: words.New("scene." + s.ID + ".name")})
	}
	return list
}

func loopChoices() (list []Choice) {
	for i, k := range loop.Kinds {
		list = append(list, Choice{Value: k.ID, Label: k.Name()})
		if k.Engine != nil {
			list[i].Group = words.New("choice.engines")
		}
	}
	return list
}

// A Shortcut is a name for some lane settings.
type Shortcut struct {
	Label, Query string
	// Listing is as in loop.Kind.
	Listing string `json:"-"`
}

// knownLoops are the engines whose loop is one of the classic ones, so that people can find theirs by name.
func knownLoops() []Shortcut {
	variable := "loop=" + loop.Variable.ID + "&smooth=off&clamp="
	return []Shortcut{
		{"libGDX", AsFixed(&loop.Settings{Step: timestep.Hz(60), Clamp: time.Second / 4, Blend: loop.NoBlend}) + "&smooth=off", ""},
		{"LÖVE", variable + "off", "Lua"},
		{"PixiJS", variable + "100", "JavaScript"},
	}
}

type table []*Def

// Find returns the setting with the given key, or nil.
func (t table) Find(key string) *Def {
	for _, d := range t {
		if d.Key == key {
			return d
		}
	}
	return nil
}

// Keys returns every setting's key.
func (t table) Keys() (keys []string) {
	for _, d := range t {
		keys = append(keys, d.Key)
	}
	return keys
}

// A Problem is what is wrong with one setting.
type Problem struct {
	Key   string
	Cause error
}

func (p Problem) Error() string {
	return words.Text("problem.ofSetting", "key", p.Key, "cause", p.Cause)
}
func (p Problem) Unwrap() error { return p.Cause }
