package sim

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Note is a short live readout: an ID, with numbers. Its String is the text, in English.
type Note struct {
	ID     string
	values []any
}

// note takes names and values in turn.
func note(id string, values ...any) Note { return Note{id, values} }

// Values returns the note's names and values in turn, for putting it in another language.
func (n Note) Values() []any { return n.values }

// Value returns one of them by its name, or nil.
func (n Note) Value(name string) any {
	for pair := range slices.Chunk(n.values, 2) {
		if pair[0] == name {
			return pair[1]
		}
	}
	return nil
}

func (n Note) String() string {
	text := sentences()[n.ID]
	if n.Value("count") == 1 {
		text = cmp.Or(sentences()[n.ID+"_one"], text)
	}
	for pair := range slices.Chunk(n.values, 2) {
		name := pair[0].(string)
		switch value := pair[1].(type) {
		case int:
			text = strings.ReplaceAll(text, "{"+name+"}", strconv.Itoa(value))
		case float64:
			text = strings.ReplaceAll(text, "{"+name+":metres}", strconv.FormatFloat(value, 'f', 2, 64)+" m")
		case string:
			text = strings.ReplaceAll(text, "{"+name+"}", value)
		case error:
			text = strings.ReplaceAll(text, "{"+name+"}", value.Error())
		}
	}
	return text
}

// A failure is an error of [World.Step].
type failure struct{ note Note }

func (f *failure) Error() string { return f.note.String() }

// Note returns the same as a Note.
func (f *failure) Note() Note { return f.note }

// Sentences returns all that the package says, by ID, for translating it. In a sentence,
// {name} stands for one of a Note's values. An ID that ends in _one is for a count of one.
func Sentences() map[string]string { return maps.Clone(sentences()) }

var sentences = sync.OnceValue(func() map[string]string {
	all := map[string]string{
		"notice.badStep":   "a step must last from zero to 1e10 seconds",
		"notice.nonFinite": "a body's position or speed is no longer a finite number",
		"notice.panicked":  "the physics engine panicked: {cause}",
	}
	for _, s := range Scenes {
		all["scene."+s.ID+".name"], all["scene."+s.ID+".about"], all["scene."+s.ID+".hint"] = s.Name, s.About, s.Hint
		maps.Copy(all, s.notes)
	}
	return all
})
