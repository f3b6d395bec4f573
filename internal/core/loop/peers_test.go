//go:build !js

package loop_test

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// A peerFrame is what a real library did in one frame.
type peerFrame struct {
	Steps int
	Alpha float64
}

// A peerRun is the frames that a real library is given, from a fresh start.
type peerRun struct {
	Frames   []time.Duration
	StepCost time.Duration
	// Focus, unless it is 0, is the frame before which the tab comes back into view.
	Focus int
}

// play returns our loop's plan for each frame.
func (r peerRun) play(id string) []loop.Plan {
	l, plans := startEngine(id), make([]loop.Plan, len(r.Frames))
	l.stepCost = r.StepCost
	for i, frame := range r.Frames {
		resumer, resumes := l.Loop.(loop.Resumer)
		if resumes && i > 0 && i == r.Focus {
			resumer.Resume()
		}
		plans[i] = l.Frame(frame)
	}
	return plans
}

// grain is a sixty-fourth of a millisecond. Its multiples are exact both in
// nanoseconds and in JavaScript's floating-point milliseconds, so the two sides
// see the very same frames.
const grain = ms / 64

// peerRuns returns seeded runs of frames. Each moves between steady, noisy and
// wild stretches, because smoothing and locking depend on what came before.
func peerRuns() []peerRun {
	random := rand.New(rand.NewPCG(1, 2))
	rates := []time.Duration{5, 12, 15, 20, 30, 50, 59, 60, 61, 75, 90, 120, 144, 180, 240, 360}
	noises := []time.Duration{0, ms / 4, ms, 4 * ms, 40 * ms}
	costs := []time.Duration{0, 0, 0, 2 * ms, 6 * ms, 10 * ms, 16*ms + 42*grain, 16*ms + 43*grain, 22 * ms, 90 * ms}
	runs := make([]peerRun, 1040)
	for i := range runs {
		runs[i].StepCost, runs[i].Focus = costs[i%len(costs)], i%3*157
		// Most runs are short, because each loop has a start-up of its own.
		stretches, length := 1, 10
		if i < 40 {
			stretches, length = 5, 100
		}
		for range stretches {
			period, noise := time.Second/rates[random.IntN(len(rates))], noises[random.IntN(len(noises))]
			for range length {
				frame := period + time.Duration(random.Int64N(int64(2*noise)+1)) - noise
				switch random.IntN(200) {
				case 0:
					frame = 0
				case 1, 2:
					frame *= 2
				case 3:
					frame = time.Duration(random.Int64N(int64(12 * time.Second)))
				}
				runs[i].Frames = append(runs[i].Frames, max(frame, 0).Round(grain))
			}
		}
	}
	return runs
}

func TestMainLoopMatchesTheRealPackage(t *testing.T) {
	runs := peerRuns()
	for i, theirs := range ask(t, nodePeer(t, "mainloop", "mainloop.js"), runs) {
		l, lead := startEngine("mainloop"), 0
		for j, frame := range runs[i].Frames {
			plan := l.Frame(frame)
			lead += plan.Steps - theirs[j].Steps
			// At an exact tie its floats may fall short. It runs that step in the next frame that has room.
			excused := lead == 1 && (plan.Alpha == 0 || theirs[j].Steps == 240)
			// Its alpha includes the whole steps that it still owes.
			alpha := l.Ledger().Waiting.Seconds()*60 + float64(lead)
			if (lead != 0 && !excused) || math.Abs(alpha-theirs[j].Alpha) > 1e-6 {
				t.Fatalf("run %d, frame %d of %v: ours %+v, theirs %+v", i, j, frame, plan, theirs[j])
			}
		}
	}
}

func TestMatterMatchesTheRealPackage(t *testing.T) {
	matchSteps(t, "matter", nodePeer(t, "matter", "matter-js"))
}

func TestPhaserMatchesTheRealPackage(t *testing.T) {
	matchSteps(t, "phaser", nodePeer(t, "phaser", "phaser"))
}

func TestCannonMatchesTheRealPackage(t *testing.T) {
	runs := peerRuns()
	matchApartFromTies(t, "cannon", runs, ask(t, nodePeer(t, "cannon", "cannon-es"), runs), time.Nanosecond)
}

func TestEbitengineMatchesTheRealClock(t *testing.T) {
	matchSteps(t, "ebitengine", ebitenginePeer(t))
}

func matchSteps(t *testing.T, id string, peer *exec.Cmd) {
	t.Helper()
	runs := peerRuns()
	for i, theirs := range ask(t, peer, runs) {
		for j, plan := range runs[i].play(id) {
			if plan.Steps != theirs[j].Steps {
				t.Fatalf("run %d, frame %d, after %v: ours ran %d steps, theirs %d", i, j, runs[i].Frames[max(j-8, 0):j+1], plan.Steps, theirs[j].Steps)
			}
		}
	}
}

// matchApartFromTies is for a peer that counts in floats, and so can put a step
// on the other side of a frame's end if it is due within slack of that.
func matchApartFromTies(t *testing.T, id string, runs []peerRun, answers [][]peerFrame, slack time.Duration) {
	t.Helper()
	frames, differed := 0, 0
	for i, theirs := range answers {
		wasTie := false
		for j, plan := range runs[i].play(id) {
			tie, off := nearMultiple(plan.Remainder, time.Second/60, slack), plan.Steps-theirs[j].Steps
			if off != 0 {
				differed++
			}
			if off != 0 && (off*off > 1 || (!tie && !wasTie)) {
				t.Fatalf("run %d, frame %d of %v: ours %+v, theirs %+v", i, j, runs[i].Frames[j], plan, theirs[j])
			}
			frames, wasTie = frames+1, tie
		}
	}
	t.Logf("%d of %d frames differ, all at ties", differed, frames)
	if 200*differed >= frames {
		t.Error("that is too many for ties to explain")
	}
}

func nearMultiple(d, unit, slack time.Duration) bool { return (d - d.Round(unit)).Abs() <= slack }

// ask gives a peer the runs as JSON, in nanoseconds, and returns its answer for every frame.
func ask(t *testing.T, peer *exec.Cmd, runs []peerRun) (answers [][]peerFrame) {
	t.Helper()
	question, err := json.Marshal(runs)
	if err != nil {
		t.Fatal(err)
	}
	peer.Stdin = bytes.NewReader(question)
	runJSON(t, peer, &answers)
	if len(answers) != len(runs) {
		t.Fatalf("%d answers for %d runs", len(answers), len(runs))
	}
	return answers
}

func runJSON(t *testing.T, cmd *exec.Cmd, into any) {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, into)
	}
	if err != nil {
		t.Fatalf("%v: %v\n%.2000s\n%s", cmd, err, out, &stderr)
	}
}

func nodePeer(t *testing.T, id, npmName string) *exec.Cmd {
	t.Helper()
	_, err := exec.LookPath("node")
	var manifest []byte
	if err == nil {
		manifest, err = os.ReadFile(filepath.Join("..", "..", "..", "node_modules", npmName, "package.json"))
	}
	if err != nil {
		report := t.Skipf
		if os.Getenv("STEPLAB_REQUIRE_PEERS") != "" {
			report = t.Fatalf
		}
		report("this test needs Node.js and %s; run npm ci (%v)", npmName, err)
	}
	var installed struct{ Version string }
	if err := json.Unmarshal(manifest, &installed); err != nil {
		t.Fatal(err)
	}
	checkVersion(t, id, installed.Version)
	return exec.Command("node", filepath.Join("testdata", "peer.mjs"), npmName)
}

// ebitenginePeer builds a module around the engine's clock. The package is
// internal, so it can only be reached as a copy.
func ebitenginePeer(t *testing.T) *exec.Cmd {
	t.Helper()
	var module struct{ Dir, Version string }
	runJSON(t, exec.Command("go", "mod", "download", "-json", "github.com/hajimehoshi/ebiten/v2"), &module)
	checkVersion(t, "ebitengine", module.Version)

	dir := t.TempDir()
	for _, err := range []error{
		os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "ebitengine"))),
		os.CopyFS(filepath.Join(dir, "clock"), os.DirFS(filepath.Join(module.Dir, "internal", "clock"))),
		os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module peer\n\ngo 1.24\n"), 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("go", "run", ".")
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off")
	return cmd
}

func checkVersion(t *testing.T, id, installed string) {
	t.Helper()
	if claimed := words.Text("engine." + id + ".version"); installed == "" || !strings.Contains(claimed, installed) {
		t.Errorf("the loop says that it follows %q, but version %q is installed", claimed, installed)
	}
}
