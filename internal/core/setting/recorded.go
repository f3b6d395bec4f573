package setting

import (
	"slices"

	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/words"
)

// A recording belongs to the settings that it was made with: the rows of the
// table that have "recorded". Every rule that follows from that is in this file.

// isIn reports whether a recording, which may be nil, brings the setting.
func (d *Def) isIn(r *recording.Recording) bool {
	return r != nil && d.recorded != nil && (!d.OfGame || *d.recorded(&r.Header) != "")
}

// broughtBy returns the settings that a recording brings.
func (t table) broughtBy(text string) (pairs []Pair, err error) {
	r, err := recording.Parse(text)
	if err != nil {
		return nil, err
	}
	for _, d := range t {
		if !d.isIn(r) {
			continue
		}
		value := *d.recorded(&r.Header)
		if stored, err := d.canonical(value); err != nil || stored != value {
			return nil, words.Error("problem.unknownRecording")
		}
		pairs = append(pairs, Pair{d.Key, value})
	}
	return pairs, nil
}

func (t table) checkRecording(value string) (_ string, err error) {
	if value != "" {
		_, err = t.broughtBy(value)
	}
	return value, err
}

// Header returns the header for a recording of the lane with that index.
func (s Settings) Header(lane int) (h recording.Header) {
	for _, d := range Table {
		if d.recorded != nil && (s.Scene.Coded || !d.OfGame) {
			*d.recorded(&h) = s.values[d.Key][min(lane, len(s.values[d.Key])-1)]
		}
	}
	if e := s.Lanes[lane].Loop.Engine; e != nil {
		h.Step = stepText(e.Step)
	}
	return h
}

// Set is With as a reader would expect it: a recording brings its settings
// along, and a change that makes another world ends its replay. Other game code plays it again.
func (s Settings) Set(lane int, key, text string) (Settings, error) {
	next, err := s.With(lane, key, text)
	if err != nil {
		return s, err
	}
	if d := Table.Find(key); d.recorded != nil && d.Restarts && !d.OfGame && next.Text(key) != s.Text(key) {
		return next.With(AllLanes, "inputs", "")
	}
	if key == "inputs" {
		brought, _ := Table.broughtBy(text) // none, if the recording was taken away
		// If one lane has the recording's code, the others are there to be compared with it.
		brought = slices.DeleteFunc(brought, func(p Pair) bool { return Table.Find(p.Key).OfGame && slices.Contains(s.values[p.Key], p.Value) })
		return next.Amend(AllLanes, Join(brought))
	}
	return next, nil
}

// Overlay lays a reader's edits over an author's settings, and returns the edits
// that still hold. One ends when the author has just rewritten its key, or a
// recording that brings it, or when it no longer fits the number of lanes.
func (s Settings) Overlay(edits []Pair, rewritten []string) (_ Settings, kept []Pair) {
	for _, edit := range edits {
		next, err := s.With(AllLanes, edit.Key, edit.Value)
		if err != nil || slices.Contains(rewritten, edit.Key) {
			continue
		}
		if Table.Find(edit.Key).recorded == nil || !slices.Contains(rewritten, "inputs") {
			s, kept = next, append(kept, edit)
		}
	}
	return s, kept
}
