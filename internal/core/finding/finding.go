// Package finding is the one form in which Steplab says that something is wrong:
// with a lane, with a capture's frames, or with a reader's code.
package finding

import (
	"cmp"
	"slices"

	"github.com/steplab/steplab/internal/core/words"
)

// An ID names a kind of finding. Each judge declares its own.
type ID string

// The kinds that more than one judge finds.
const (
	Spiral      ID = "spiral"
	Throttle    ID = "throttle"
	CoarseClock ID = "coarse-clock"
)

// A Finding is one thing that is wrong, or worth knowing.
type Finding struct {
	ID       ID `json:"id"`
	Severity Severity
	// Title names it. A lane's findings have none.
	Title words.Message `json:",omitzero"`
	// Text says what a player would see, and why.
	Text words.Message

	// It has one of these parts, by where it was found. In JSON, that part's fields are the finding's own.
	*InLane
	*InFrames
	*InCode
}

// InLane is the part of a finding about a lane.
type InLane struct {
	// Cure holds the lane settings that fix it, as a query. It is empty where no setting helps.
	Cure string
	// Action says the same in a few words.
	Action words.Message
	// Harmless findings need no cure: they are over, a guard has dealt with them, or they say what to do.
	Harmless bool `json:"-"`
	// Headline and Caption head the lane if this is its worst finding. A note has them only while it is news.
	Headline, Caption words.Message `json:"-"`
	// Speed is set by a fault in time that the latest frames do not show. It is
	// the game's over all the frames that were judged.
	Speed *float64 `json:"-"`
}

// InFrames is the part of a finding about a capture.
type InFrames struct {
	// Remedy says what to look for in the game.
	Remedy words.Message
	// LoopHelps is set if a better step, guard or blend deals with it.
	LoopHelps bool `json:"loop_helps"`
	// Frames counts those that show it. WorstFrame is the longest of them, counted from 1.
	Frames     int
	WorstFrame int `json:"worst_frame"`
}

// InCode is the part of a finding about a reader's code.
type InCode struct {
	// Where names the Devices that it shows on.
	Where   words.Message
	Devices []string
	// File and Line say where its cause is. Line is 0 if that has no one place, and File is empty for a paste.
	File string
	Line int
	// Accepted is set if a comment on that line has made a note of a fault.
	Accepted bool
	// Edit is the kind of change that may cure it, at the Point of the code with that number.
	Edit  Edit
	Point int
	// Also has the other points on its line that have the same fault.
	Also []int
	// Lesson is the id of its row in the lesson's table of wrong lines, if it has one.
	Lesson string `json:",omitzero"`
	// StepMs, unless it is 0, is a likelier length of step than the one that was assumed.
	StepMs float64 `json:",omitzero"`
}

// An Edit names a kind of change to a reader's code. The checker declares them.
type Edit string

// IsFault reports whether f is more than a note. It may be nil.
func (f *Finding) IsFault() bool { return f != nil && f.Severity > Note }

// A List has the worst finding first.
type List []*Finding

// WorstFirst makes a list. It leaves out nils, and keeps the order of findings that are as bad as each other.
func WorstFirst(findings ...*Finding) List {
	list := slices.DeleteFunc(slices.Clone(findings), func(f *Finding) bool { return f == nil })
	slices.SortStableFunc(list, func(a, b *Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	return list
}

// Find returns the finding with an id, or nil.
func (l List) Find(id ID) *Finding {
	if i := slices.IndexFunc(l, func(f *Finding) bool { return f.ID == id }); i >= 0 {
		return l[i]
	}
	return nil
}

// Health returns the severity of the worst.
func (l List) Health() Health {
	if len(l) == 0 {
		return Good
	}
	return Health(l[0].Severity)
}

// Faulty reports whether any is more than a note.
func (l List) Faulty() bool { return l.Health() != Good }
