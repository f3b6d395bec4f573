// Package recording stores a flight, the input of every step, as text that fits
// in a link. contributing/stored-formats.md describes the format.
package recording

import (
	"encoding/base32"
	"strconv"
	"strings"

	"github.com/steplab/steplab/sim"
)

const (
	version = 1
	// MaxLength keeps a link with a recording under the 8 KB that common
	// servers accept.
	MaxLength = 6000
	// MaxSteps bounds the work that a link can ask for: 20 minutes at 50 Hz.
	MaxSteps = 60000
	// maxEventBytes leaves room in MaxLength for the header and the checksum.
	maxEventBytes = MaxLength*5/8 - 96
)

// Base 32 survives a change of letter case, which settings must.
const alphabet = "abcdefghijklmnopqrstuvwxyz234567"

var encoding = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)

func wrap(body []byte) string {
	return "r" + strconv.Itoa(version) + "-" + encoding.EncodeToString(body)
}

// An event starts with a byte of these flags, under two bits each for X and Y.
const (
	flagAction = 1 << (4 + iota)
	flagPointer
	flagMoved
	flagNextStep
)

// An Event is the input from one step on. Its Action is for that step alone.
type Event struct {
	Step  int64
	Input sim.Input
}

// A Header holds the settings that a recording depends on, as they are written in a link.
type Header struct {
	Scene, Seed, Step string
	// These are empty unless the scene has game code.
	Integrator, Mistake string
}

// world returns the first of the header's three stored strings.
func (h *Header) world() string {
	if h.Integrator == "" {
		return h.Scene
	}
	return h.Scene + "," + h.Integrator + "," + h.Mistake
}

func headerOf(world, seed, step string) Header {
	scene, code, _ := strings.Cut(world, ",")
	integrator, mistake, _ := strings.Cut(code, ",")
	return Header{scene, seed, step, integrator, mistake}
}

// A Recording is a flight from the start of a scene.
type Recording struct {
	Header
	// Hash is the world's after Steps steps.
	Steps  int64
	Hash   uint64
	Events []Event
}
