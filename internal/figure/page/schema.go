package page

import (
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/view"
)

// A Schema describes what never changes.
type Schema struct {
	Defs                               []*setting.Def
	Devices, Symptoms, MoreExperiments []Preset
	Inks                               []string
}

// A Preset is a query with a name.
type Preset struct {
	ID          string `json:"id"`
	Name, About words.Message
	Query       string
}

func schema(*Page, none) (Schema, error) {
	s := Schema{Defs: setting.Table, Inks: view.Inks[:]}
	for _, device := range lab.Devices {
		s.Devices = append(s.Devices, presetOf(device))
	}
	for _, e := range lab.Symptoms {
		s.Symptoms = append(s.Symptoms, presetOf(e.Preset))
	}
	for _, e := range lab.MoreExperiments {
		s.MoreExperiments = append(s.MoreExperiments, presetOf(e.Preset))
	}
	return s, nil
}

func presetOf(p lab.Preset) Preset {
	return Preset{p.ID, words.New("preset." + p.ID + ".name"), words.New("preset." + p.ID + ".about"), p.Query}
}
