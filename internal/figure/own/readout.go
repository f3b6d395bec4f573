package own

import "github.com/steplab/steplab/internal/core/words"

// A Reading is one entry of what the author's readout returned: a Number, or else Text.
type Reading struct {
	Name   string
	Number *float64 `json:",omitzero"`
	Text   string   `json:",omitzero"`
}

// A Readout is one lane's, from a take of its code.
type Readout struct {
	Take     int
	Readings []Reading
}

// Show makes a readout its lane's note, unless that lane has started again since.
func (s *Scene) Show(r Readout) {
	var parts []words.Message
	for _, reading := range r.Readings {
		value := reading.Text
		if reading.Number != nil {
			value = words.Format("short", *reading.Number)
		}
		parts = append(parts, words.New("own.reading", "name", reading.Name, "value", value))
	}
	for i := range s.lanes {
		if s.lanes[i].Take == r.Take {
			s.lanes[i].note = words.Join("list.traits", parts...)
		}
	}
}

// Note returns the latest readout of the lane with the given index.
func (s *Scene) Note(index int) words.Message { return s.lanes[index].note }
