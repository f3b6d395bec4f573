package page

import (
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/view"
)

// A Schema describes what never changes.
type Schema struct {
	Defs                 []*setting.Def
	Devices, Experiments []Preset
	Inks                 []string
}

// A Preset is a query with a name.
type Preset struct {
	Name, About words.Message
	Query       string
}

func schema(*Page, none) (Schema, error) {
	return Schema{setting.Table, presets(lab.Devices), presets(lab.Experiments), view.Inks[:]}, nil
}

func presets(list []lab.Preset) (named []Preset) {
	for _, p := range list {
		named = append(named, Preset{words.New("preset." + p.ID + ".name"), words.New("preset." + p.ID + ".about"), p.Query})
	}
	return named
}
