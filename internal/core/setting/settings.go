package setting

import (
	"maps"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// AllLanes means every lane when given in place of an index.
const AllLanes = -1

// Values returns a key's stored text: one for each lane, or just one. The caller
// must not change it.
func (s Settings) Values(key string) []string { return s.values[key] }

// Differs reports whether the lanes have different values for a key.
func (s Settings) Differs(key string) bool {
	list := s.values[key]
	return slices.ContainsFunc(list, func(v string) bool { return v != list[0] })
}

// Text returns a setting as it would be written: a list if the lanes differ.
func (s Settings) Text(key string) string {
	if s.Differs(key) {
		return strings.Join(s.values[key], ",")
	}
	return s.values[key][0]
}

// With changes one setting of one lane, or of all, for which a list will do too.
// After an error, which is a Problem, it returns s.
func (s Settings) With(lane int, key, text string) (Settings, error) {
	d := Table.Find(key)
	if d == nil || lane < AllLanes || lane >= len(s.Lanes) {
		return s, Problem{Quote(key), words.Error("problem.noSuchSetting")}
	}
	list, err := d.parse(text)
	switch {
	case err != nil:
		return s, Problem{key, err}
	case len(list) > 1 && (lane >= 0 || len(list) != len(s.Lanes)):
		return s, Problem{key, words.Error("problem.disagree", "length", len(list), "other", "loop", "lanes", len(s.Lanes))}
	case d.PerLane && lane >= 0:
		list = slices.Concat(s.values[key][:lane], list, s.values[key][lane+1:])
	}
	next := s
	next.values = maps.Clone(s.values)
	next.values[key] = list
	if err := next.checkTitleCount(); err != nil {
		return s, Problem{key, err}
	}
	return next.build(len(s.Lanes)), nil
}

// Amend applies a query to one lane, or to all. After an error it returns s.
func (s Settings) Amend(lane int, query string) (next Settings, err error) {
	next = s
	for _, p := range Split(query) {
		next, err = next.With(lane, p.Key, p.Value)
		if err != nil {
			return s, err
		}
	}
	return next, nil
}

// WithLanes makes new lanes from the old ones with the given indexes, which
// adds, removes or reorders them.
func (s Settings) WithLanes(indexes ...int) (Settings, error) {
	if len(indexes) < 1 || len(indexes) > MaxLanes || slices.Min(indexes) < 0 || slices.Max(indexes) >= len(s.Lanes) {
		return s, Problem{"lanes", words.Error("problem.lanes", "lanes", MaxLanes)}
	}
	var titles []string
	for _, i := range indexes {
		titles = append(titles, s.Title(i))
	}
	old := s.values
	s.values = maps.Clone(old)
	s.values["titles"] = []string{JoinTitles(titles)}
	for _, d := range Table {
		if d.PerLane {
			s.values[d.Key] = nil
			for _, i := range indexes {
				s.values[d.Key] = append(s.values[d.Key], old[d.Key][i])
			}
		}
	}
	return s.build(len(indexes)), nil
}

// Query returns the shortest settings that Parse turns back into s, as the query
// of a URL without the question mark.
func (s Settings) Query() string {
	otherList := slices.ContainsFunc(Table, func(d *Def) bool { return d.Key != "loop" && s.Differs(d.Key) })
	var pairs []Pair
	for _, d := range Table {
		text, implied := s.Text(d.Key), d.Default
		if d.Key == "loop" && otherList {
			implied = loop.Fixed.ID
		} else if d.Key == "loop" { // Nothing else gives the number of lanes.
			text = strings.Join(s.values[d.Key], ",")
		}
		// A recording would put its own value in place of one that is left out.
		if text != implied || d.isIn(s.Recording) {
			pairs = append(pairs, Pair{d.Key, text})
		}
	}
	return Join(pairs)
}

// Controls returns the keys that a figure shows a control for.
func (s Settings) Controls() (keys []string) {
	for _, key := range strings.Split(s.Text("controls"), ",") {
		for _, d := range Table {
			if !d.NoControl && (key == d.Key || key == "all") && (!d.ofScenes || !s.Own()) {
				keys = append(keys, d.Key)
			}
		}
	}
	return keys
}

// AsFixed returns the query that gives the fixed loop an engine's step, guards and blend.
func AsFixed(e *loop.Settings) string {
	excess := "drop"
	if e.Keep {
		excess = "keep"
	}
	return Join([]Pair{
		{"loop", loop.Fixed.ID}, {"step", stepText(e.Step)}, {"cap", orOff(float64(e.Cap))},
		{"excess", excess}, {"clamp", orOff(words.Ms(e.Clamp))}, {"blend", string(e.Blend)},
	})
}
