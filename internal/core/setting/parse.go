package setting

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// MaxLength is the most characters of settings that are read from one link.
const MaxLength = 16000

// A Pair is a key and its value as written in a link, an attribute or a flag.
type Pair struct{ Key, Value string }

// MustParse reads a query that is written in the program.
func MustParse(query string) Settings {
	s, problems := Parse(Split(query))
	if problems != nil {
		panic(problems[0])
	}
	return s
}

// Parse reads settings. A bad value falls back to its default and is reported as
// a Problem. Unknown keys are ignored, and the last of a repeated key counts. A
// recording supplies those of its own settings that are not given.
func Parse(pairs []Pair) (s Settings, problems []Problem) {
	given, length := map[string]string{}, 0
	for _, p := range pairs {
		if d := Table.Find(strings.ToLower(strings.TrimSpace(p.Key))); d != nil {
			given[d.Key] = p.Value
			length += len(p.Value)
		}
	}
	if length > MaxLength {
		clear(given)
		problems = append(problems, Problem{"settings", words.Error("problem.tooLong", "length", length, "limit", MaxLength)})
	}
	brought, _ := Table.broughtBy(given["inputs"]) // A bad recording is reported below.
	for _, p := range brought {
		if _, ok := given[p.Key]; !ok {
			given[p.Key] = p.Value
		}
	}

	s.values = map[string][]string{}
	lanes := 1
	for _, d := range Table {
		text, ok := given[d.Key]
		if !ok {
			continue
		}
		list, err := d.parse(text)
		if len(list) > 1 && lanes > 1 && len(list) != lanes {
			list, err = nil, words.Error("problem.disagree", "length", len(list), "other", s.Listed[len(s.Listed)-1], "lanes", lanes)
		}
		if err != nil {
			problems = append(problems, Problem{d.Key, err})
		}
		if len(list) > 1 {
			lanes, s.Listed = len(list), append(s.Listed, d.Key)
		}
		s.values[d.Key] = list
	}
	if s.values["loop"] == nil && lanes > 1 {
		s.values["loop"] = []string{loop.Fixed.ID}
	} else if s.values["loop"] == nil {
		s.values["loop"] = strings.Split(Table.Find("loop").Default, ",")
		lanes, s.Listed = len(s.values["loop"]), []string{"loop"}
	}
	s = s.build(lanes)
	if err := s.checkTitleCount(); err != nil {
		problems = append(problems, Problem{"titles", err})
		s.values["titles"] = []string{""}
	}
	return s, problems
}

// parse reads a value or a list. In a list only the bad entries fall back, so
// that the number of lanes survives.
func (d *Def) parse(text string) (list []string, problem error) {
	list = []string{text}
	if d.PerLane {
		list = strings.Split(text, ",")
	}
	if len(list) > MaxLanes {
		return nil, words.Error("problem.tooMany", "length", len(list), "lanes", MaxLanes)
	}
	for i, entry := range list {
		value, err := d.canonical(entry)
		if err != nil && len(list) == 1 {
			return nil, err
		}
		if err != nil {
			problem, value = err, d.Default[strings.LastIndex(d.Default, ",")+1:]
		}
		list[i] = value
	}
	return list, problem
}

// build fills in the defaults, gives every lane its own value, and sets the fields.
func (s Settings) build(lanes int) Settings {
	s.Lanes = make([]Lane, lanes)
	for _, d := range Table {
		list := s.values[d.Key]
		if list == nil {
			list = []string{d.Default}
		}
		if d.PerLane && len(list) == 1 {
			list = slices.Repeat(list, lanes)
		}
		s.values[d.Key] = list
		for i := 0; i < len(list) && d.store != nil; i++ {
			d.store(&s, &s.Lanes[i], list[i])
		}
	}
	return s
}
