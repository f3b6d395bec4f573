package recording

import (
	"encoding/binary"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

var (
	errTruncated = words.Error("problem.truncated")
	errDamaged   = words.Error("problem.damaged")
)

// Parse reads a recording. The error says whether it is truncated, damaged, too
// long, from a newer version, or no recording at all.
func Parse(text string) (*Recording, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	body, err := unwrap(text)
	if err != nil {
		return nil, err
	}
	in := reader{rest: body}
	rec := &Recording{Header: headerOf(string(in.field()), string(in.field()), string(in.field()))}
	steps, hash, events := in.unsigned(), in.take(8), in.field()
	signed := body[:len(body)-len(in.rest)]
	sum := in.take(4)
	if in.short {
		return nil, errTruncated
	}
	// The checksum cannot see a change to the text that decodes to the same bytes.
	if len(in.rest) > 0 || text != wrap(body) || steps > MaxSteps || binary.LittleEndian.Uint32(sum) != crc32.ChecksumIEEE(signed) {
		return nil, errDamaged
	}
	rec.Steps, rec.Hash = int64(steps), binary.LittleEndian.Uint64(hash)
	if err := rec.readEvents(reader{rest: events}); err != nil {
		return nil, err
	}
	return rec, nil
}

func unwrap(text string) ([]byte, error) {
	head, digits, dash := strings.Cut(text, "-")
	number, isOurs := strings.CutPrefix(head, "r")
	v, err := strconv.ParseUint(number, 10, 16)
	switch {
	case text == "r":
		return nil, errTruncated
	case !isOurs || err != nil || v == 0:
		return nil, words.Error("problem.notRecording")
	case v > version:
		return nil, words.Error("problem.newer", "format", number, "known", version)
	case len(text) > MaxLength:
		return nil, words.Error("problem.longRecording", "limit", MaxLength)
	case !dash:
		return nil, errTruncated
	case strings.Trim(digits, alphabet) != "":
		return nil, errDamaged
	}
	// A cut can leave a character that holds no whole byte.
	if n := len(digits) % 8; n == 1 || n == 3 || n == 6 {
		digits = digits[:len(digits)-1]
	}
	body, err := encoding.DecodeString(digits)
	if err != nil {
		return nil, errDamaged
	}
	return body, nil
}

func (r *Recording) readEvents(in reader) error {
	var e Event
	for len(in.rest) > 0 {
		flags, gap := in.take(1)[0], uint64(1)
		if flags&flagNextStep == 0 {
			gap = in.unsigned()
		}
		e.Step += int64(min(gap, MaxSteps))
		e.Input.X, e.Input.Y = int8(flags&3)-1, int8(flags>>2&3)-1
		e.Input.Action, e.Input.Pointer = flags&flagAction != 0, flags&flagPointer != 0
		if flags&flagMoved != 0 {
			e.Input.PX += int16(in.signed())
			e.Input.PY += int16(in.signed())
		}
		repeated := gap == 0 && len(r.Events) > 0
		if in.short || repeated || e.Step >= r.Steps || e.Input.X > 1 || e.Input.Y > 1 {
			return errDamaged
		}
		r.Events = append(r.Events, e)
	}
	return nil
}
