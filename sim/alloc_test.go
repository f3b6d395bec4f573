package sim

import (
	"runtime"
	"strings"
	"testing"
)

type sourceLine struct {
	file   string
	number int
}

// ownAllocations counts, by source line, what work allocates inside a World's
// methods but outside Box2D. AllocsPerRun cannot tell the two apart, and its
// average would hide a rare event such as a respawn.
func ownAllocations(work func()) map[sourceLine]int64 {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	counts := map[sourceLine]int64{}
	addProfile(counts, -1)
	work()
	addProfile(counts, 1)
	for line, n := range counts {
		if n == 0 {
			delete(counts, line)
		}
	}
	return counts
}

func addProfile(counts map[sourceLine]int64, sign int64) {
	runtime.GC() // which publishes the profile
	var records []runtime.MemProfileRecord
	n, complete := runtime.MemProfile(nil, true)
	for !complete {
		records = make([]runtime.MemProfileRecord, n+100)
		n, complete = runtime.MemProfile(records, true)
	}
	for _, record := range records[:n] {
		if line, own := ownLine(record.Stack()); own {
			counts[line] += sign * record.AllocObjects
		}
	}
}

func ownLine(stack []uintptr) (line sourceLine, own bool) {
	frames := runtime.CallersFrames(stack)
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		_, name, inSim := strings.Cut(frame.Function, "/sim.")
		if inSim && line.file == "" {
			line = sourceLine{frame.File, frame.Line}
		}
		switch {
		case strings.Contains(frame.Function, "/box2d."):
			return line, false
		case name == "(*World).Step", name == "(*World).Hash":
			return line, true
		}
	}
	return line, false
}

func TestOnlyBox2DAllocatesInAStep(t *testing.T) {
	heavy(t)
	found := ownAllocations(func() {
		for _, scene := range physicalScenes() {
			w, dt := New(scene, 1), 0.05 // long enough for crates to tunnel and stacks to fall
			for n := 0; n < 3 || (n < 400 && scene != &pileScene); n++ {
				mustStep(t, w, dt, scriptedInput(scene, w, n))
				w.Hash()
			}
		}
	})
	for line, n := range found {
		t.Errorf("%s:%d allocated %d times", line.file, line.number, n)
	}
}

func TestOwnAllocationsSeesASingleOne(t *testing.T) {
	heavy(t)
	w, b := oneCrate(Pose{Y: 5})
	var kept []byte
	b.onPush = func() { kept = make([]byte, 64) }
	if found := ownAllocations(func() { mustStep(t, w, step20ms, Input{}) }); len(found) != 1 {
		t.Errorf("%d bytes were allocated on one line, but it found %v", len(kept), found)
	}
}
