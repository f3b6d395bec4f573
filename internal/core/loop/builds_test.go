//go:build !js

package loop_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// floatSlack is how far the 32-bit floats of these engines can drift in a run.
const floatSlack = 10 * time.Microsecond

// nativeRuns returns the peers' runs in whole microseconds, which Godot's clock counts.
func nativeRuns(t *testing.T) []peerRun {
	t.Helper()
	if os.Getenv("STEPLAB_NATIVE_ENGINES") == "" {
		t.Skip("run make test-engines")
	}
	runs := peerRuns()
	for _, run := range runs {
		for i, frame := range run.Frames {
			run.Frames[i] = frame.Round(time.Microsecond)
		}
	}
	return runs
}

func TestBulletMatchesARealBuild(t *testing.T) {
	runs := nativeRuns(t)
	peer := exec.Command(compile(t, "bullet.cpp", "-I/usr/include/bullet", "-lBulletDynamics", "-lBulletCollision", "-lLinearMath"))
	var lines []string
	for _, run := range runs {
		lines = append(lines, inMicroseconds(run))
	}
	peer.Stdin = strings.NewReader(strings.Join(lines, "\n"))
	matchApartFromTies(t, "bullet", runs, stepsPrinted(t, peer, len(runs)), floatSlack)
}

func TestGodotMatchesARealBuildWithNoJitterFix(t *testing.T) {
	runs, answers := askGodot(t, "STEPLAB_NO_JITTER_FIX=1")
	matchApartFromTies(t, "godot", runs, answers, floatSlack)
}

// The jitter fix remembers its steps, so a tie that goes the other way ends the comparison of a run.
func TestGodotByDefaultMatchesARealBuild(t *testing.T) {
	runs, answers := askGodot(t)
	frames, same, parted := 0, 0, 0
	for i, theirs := range answers {
		frames += len(theirs)
		for j, plan := range runs[i].play("godot-default") {
			if plan.Steps == theirs[j].Steps {
				same++
				continue
			}
			if !nearMultiple(plan.Remainder, time.Second/120, floatSlack) {
				t.Errorf("run %d, frame %d of %v: ours %+v, theirs %+v", i, j, runs[i].Frames[j], plan, theirs[j])
			}
			parted++
			break
		}
	}
	t.Logf("%d of %d frames are the same, and %d of %d runs part at a tie", same, frames, parted, len(runs))
	if 4*same <= 3*frames {
		t.Error("too few frames were compared")
	}
}

// askGodot plays the long runs and some short ones. Each needs an engine of its own.
func askGodot(t *testing.T, env ...string) (runs []peerRun, answers [][]peerFrame) {
	t.Helper()
	runs = nativeRuns(t)[:100]
	clock := compile(t, "godot/clock.cpp", "-shared", "-fPIC")
	dir := t.TempDir() // The engine writes logs where it runs.
	err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "godot")))
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range runs {
		peer := exec.Command("godot3-server", "-s", "peer.gd")
		peer.Dir = dir
		peer.Env = append(append(peer.Environ(), env...), "LD_PRELOAD="+clock, "HOME="+dir, "STEPLAB_FRAMES="+inMicroseconds(run))
		answers = append(answers, stepsPrinted(t, peer, 1)...)
	}
	return runs, answers
}

func compile(t *testing.T, source string, flags ...string) (built string) {
	t.Helper()
	built = filepath.Join(t.TempDir(), "peer")
	out, err := exec.Command("g++", append([]string{"-o", built, filepath.Join("testdata", source)}, flags...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return built
}

func inMicroseconds(run peerRun) string {
	var frames []string
	for _, frame := range run.Frames {
		frames = append(frames, strconv.FormatInt(frame.Microseconds(), 10))
	}
	return strings.Join(frames, " ")
}

// stepsPrinted runs a peer that prints a line for each run: "steps", and then those of each frame.
func stepsPrinted(t *testing.T, peer *exec.Cmd, runs int) (answers [][]peerFrame) {
	t.Helper()
	out, err := peer.CombinedOutput()
	for line := range strings.Lines(string(out)) {
		counts, isAnswer := strings.CutPrefix(line, "steps ")
		if !isAnswer {
			continue
		}
		var frames []peerFrame
		for _, count := range strings.Fields(counts) {
			steps, err := strconv.Atoi(count)
			if err != nil {
				t.Fatal(err)
			}
			frames = append(frames, peerFrame{Steps: steps})
		}
		answers = append(answers, frames)
	}
	if err != nil || len(answers) != runs {
		t.Fatalf("%v: %d answers for %d runs, %v\n%.2000s", peer, len(answers), runs, err, out)
	}
	return answers
}
