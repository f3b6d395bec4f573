package recording

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/steplab/steplab/sim"
)

// A Recorder collects a flight step by step. Set its Header first.
type Recorder struct {
	Header
	steps  int64
	hash   uint64
	last   Event
	events []byte
	// full stays set, or a later step that needs no room would leave a hole.
	full bool
}

// Steps returns how many steps have been recorded.
func (r *Recorder) Steps() int64 { return r.steps }

// Used returns the share of the length limit that is used up.
func (r *Recorder) Used() float64 {
	if r.full {
		return 1
	}
	return max(float64(len(r.events))/maxEventBytes, float64(r.steps)/MaxSteps)
}

// Add records one step's input and the world's hash after it. When the recording
// is full it returns false, from then on, and keeps what it has.
func (r *Recorder) Add(in sim.Input, hash uint64) bool {
	if r.full || r.steps == MaxSteps {
		return false
	}
	held := r.last.Input
	held.Action = false
	if in != held {
		event := Event{r.steps, in}
		events := appendEvent(r.events, r.last, event)
		if len(events) > maxEventBytes {
			r.full = true
			return false
		}
		r.events, r.last = events, event
	}
	r.steps++
	r.hash = hash
	return true
}

func appendEvent(b []byte, last, e Event) []byte {
	in := e.Input
	dx, dy := int64(in.PX)-int64(last.Input.PX), int64(in.PY)-int64(last.Input.PY)
	moved, next := dx != 0 || dy != 0, e.Step == last.Step+1
	b = append(b, byte(in.X+1)|byte(in.Y+1)<<2|
		flag(in.Action, flagAction)|flag(in.Pointer, flagPointer)|flag(moved, flagMoved)|flag(next, flagNextStep))
	if !next {
		b = binary.AppendUvarint(b, uint64(e.Step-last.Step))
	}
	if moved {
		b = binary.AppendVarint(binary.AppendVarint(b, dx), dy)
	}
	return b
}

func flag(set bool, bit byte) byte {
	if set {
		return bit
	}
	return 0
}

// Text returns the recording so far.
func (r *Recorder) Text() string {
	var b []byte
	for _, s := range []string{r.world(), r.Seed, r.Step} {
		b = append(binary.AppendUvarint(b, uint64(len(s))), s...)
	}
	b = binary.AppendUvarint(b, uint64(r.steps))
	b = binary.LittleEndian.AppendUint64(b, r.hash)
	b = append(binary.AppendUvarint(b, uint64(len(r.events))), r.events...)
	b = binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE(b))
	return wrap(b)
}
