// Package words turns facts into sentences. A fact is a Message: an id, and
// values by name. The sentences are in en.json, which the page's scripts and
// HTML take their labels from too, and those of a scene are in its own file.
// [Use] puts another language in their place.
//
// In a sentence, {name} stands for a value and {name:format} for a number in
// one of the formats of [Format]. A message with a value called count may have a
// second sentence, under its id plus "_one", for a count of one.
package words

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/steplab/steplab/sim"
)

// A Message is something to say. The zero Message says nothing.
type Message struct {
	ID   string
	args []any
}

// New returns a message. args are names and values in turn. A value is a
// number, a time.Duration, a string, an error, a sim.Note or another Message.
func New(id string, args ...any) Message { return Message{id, args} }

// OfScene returns what a scene says as a message.
func OfScene(n sim.Note) Message { return Message{n.ID, n.Values()} }

// Text returns a message's sentence at once.
func Text(id string, args ...any) string { return New(id, args...).String() }

// Value returns one of the message's values, or nil.
func (m Message) Value(name string) any { return valueOf(name, m.args) }

// If returns the message if it applies, and otherwise nothing.
func (m Message) If(applies bool) Message {
	if !applies {
		return Message{}
	}
	return m
}

// Join makes one message of several, with one of the patterns in the section
// "list". It passes over those that say nothing.
func Join(id string, parts ...Message) (joined Message) {
	for _, part := range slices.Backward(parts) {
		if joined.ID == "" {
			joined = part
		} else if part.ID != "" {
			joined = New(id, "first", part, "rest", joined)
		}
	}
	return joined
}

// Sentences makes one message of several that each end in a full stop.
func Sentences(parts ...Message) Message { return Join("list.sentences", parts...) }

// String returns the message's sentence, or its id if the catalogue has none.
func (m Message) String() string {
	sentence, found := current[m.ID]
	if !found {
		return m.ID
	}
	if math.Round(toNumber(m.Value("count"))) == 1 {
		sentence = cmp.Or(current[m.ID+"_one"], sentence)
	}
	return Fill(sentence, m.args...)
}

// Fill puts values into a sentence that is not in the catalogue. It is for the
// lesson and the command's tables, which are only ever in English.
func Fill(sentence string, args ...any) string {
	var b strings.Builder
	for {
		before, placeholder, rest, found := cutPlaceholder(sentence)
		b.WriteString(before)
		if !found {
			return b.String()
		}
		name, format, _ := strings.Cut(placeholder, ":")
		b.WriteString(Format(format, valueOf(name, args)))
		sentence = rest
	}
}

func valueOf(name string, args []any) any {
	for pair := range slices.Chunk(args, 2) {
		if pair[0] == name {
			return pair[1]
		}
	}
	return nil
}

// Error returns a message as an error.
func Error(id string, args ...any) error { return &failure{New(id, args...)} }

type failure struct{ Message }

func (f *failure) Error() string { return f.String() }
