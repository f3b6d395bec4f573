package words

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/sim"
)

// Languages lists those that Steplab comes with. All but English are in package
// languages, which the browser's programs do not carry.
var Languages = []string{"en", "es", "zh"}

// A Catalogue holds sentences by id.
type Catalogue map[string]string

//go:embed en.json
var englishJSON string

var (
	english = withScenes(MustRead(englishJSON))
	// current is what messages are written from. A program speaks one language at a time.
	current = english
)

// withScenes adds the sentences that package sim keeps for itself.
func withScenes(c Catalogue) Catalogue {
	maps.Copy(c, sim.Sentences())
	return c
}

// MustRead reads one of Steplab's own catalogues. Its ids are split into a section and a key.
func MustRead(json string) Catalogue {
	var sections map[string]map[string]string
	if err := plainjson.Read(json, &sections); err != nil {
		panic(err)
	}
	c := Catalogue{}
	for section, keys := range sections {
		for key, sentence := range keys {
			c[section+"."+key] = sentence
		}
	}
	return c
}

// English returns the English catalogue, whatever is in use. The caller must not change it.
func English() Catalogue { return english }

// Use lays catalogues over the English one, in order, in place of any that were
// used before. It leaves out the sentences that cannot work, and says why.
func Use(layers ...Catalogue) (problems []Message) {
	current = maps.Clone(english)
	for _, layer := range layers {
		for _, id := range slices.Sorted(maps.Keys(layer)) {
			sentence := layer[id]
			if problem := check(id, sentence); problem.ID != "" {
				problems = append(problems, problem)
				continue
			}
			current[id] = sentence
			// A singular from beneath would be in other words.
			if _, own := layer[id+"_one"]; !own {
				delete(current, id+"_one")
			}
		}
	}
	return problems
}

// check holds a sentence to the values that its message is given.
func check(id, sentence string) (problem Message) {
	plural := strings.TrimSuffix(id, "_one")
	original, known := english[plural]
	if !known {
		return New("problem.noMessage", "id", strconv.Quote(id))
	}
	for {
		_, placeholder, rest, found := cutPlaceholder(sentence)
		if !found {
			return Message{}
		}
		name, format, _ := strings.Cut(placeholder, ":")
		given := strings.Contains(original, "{"+name+"}") || strings.Contains(original, "{"+name+":")
		// A unit that was written with a unit would never end.
		isUnit := english["unit."+format] != "" && !strings.HasPrefix(id, "unit.")
		if !given || (!isUnit && !slices.Contains(formats, format)) {
			return New("problem.noValue", "id", id, "value", strconv.Quote(cmp.Or(placeholder, "{}")), "original", original)
		}
		sentence = rest
	}
}

func cutPlaceholder(sentence string) (before, placeholder, rest string, found bool) {
	before, after, found := strings.Cut(sentence, "{")
	placeholder, rest, _ = strings.Cut(after, "}")
	return before, placeholder, rest, found
}
