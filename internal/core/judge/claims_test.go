package judge_test

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

var number = regexp.MustCompile(`([\d,]*\d(?:\.\d+)?)( s\b)?`)

// numbersIn reads a sentence as a person would, with seconds as milliseconds.
func numbersIn(sentence string) (all []float64) {
	for _, match := range number.FindAllStringSubmatch(sentence, -1) {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
		if match[2] != "" {
			n *= 1000
		}
		all = append(all, n)
	}
	return all
}

func meanMs(frames []lane.Frame) (mean float64) {
	for i := range frames {
		mean += words.Ms(frames[i].Length) / float64(len(frames))
	}
	return mean
}

func meanSteps(frames []lane.Frame) (mean float64) {
	for i := range frames {
		mean += float64(frames[i].Steps) / float64(len(frames))
	}
	return mean
}

// next runs a lane on for so many frames and at least so long, or until it hangs.
func (p *page) next(count int, least time.Duration) (frames []lane.Frame) {
	ln, end := p.Lanes[0], p.Now()+least
	ln.OnFrame = func(f *lane.Frame) { frames = append(frames, *f) }
	for (len(frames) < count || p.Now() < end) && !ln.Hung {
		p.wait(time.Millisecond)
	}
	ln.OnFrame = nil
	return frames
}

// readCaptions reads a lane's caption a few times as its settings change, and counts the captions by id.
func readCaptions(t *rapid.T, query string, change func(*rapid.T) string, read map[string]int) {
	p := open(oneLane(query))
	for range 4 {
		p.wait(rapid.SampledFrom([]time.Duration{6000, 1000, 200, 40}).Draw(t, "wait") * time.Millisecond)
		if rapid.Bool().Draw(t, "read") {
			j, at := p.judge(), p.Now()
			if !claimHolds(p, j, j.Caption.String()) {
				t.Fatalf("%s at %v: %s", p.Settings.Query(), at, says(j))
			}
			read[j.Caption.ID]++
		}
		p.set(change(t))
	}
}

func wantRead(t *testing.T, read map[string]int, ids string) {
	t.Helper()
	for id := range strings.FieldsSeq(ids) {
		if read["caption."+id] == 0 {
			t.Errorf("no caption.%s came up: %v", id, read)
		}
	}
}

func TestEveryClaimInACaptionAgreesWithTheFramesNearASpiral(t *testing.T) {
	near := choices{
		{"lag", "19", "15", "30", "0", "20", "19.5", "20.01", "5", "12"}, {"render", "0", "0", "10", "50", "300"},
		{"step", "20", "20", "60hz", "10", "33"}, {"cap", "off", "5", "40"}, {"clamp", "off", "off", "250"}, {"excess", "drop", "keep"},
		{"display", "real", "144", "30", "59.94"}, {"jitter", "0", "0", "0", "6"}, {"timer", "0", "0", "1"},
	}
	loops, read := []string{"loop", "unguarded", "fixed", "fixed", "godot", "mainloop", "per-frame", "godot-default", "monogame", "cannon"}, map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		readCaptions(t, draw(t, loops)+"&"+near.all(t), func(t *rapid.T) string { return near[:2].one(t) + "&" + near.one(t) }, read)
	})
	wantRead(t, read, "growing shrinking settled spiral cheap capHolds")
}

func TestEveryClaimInACaptionAgreesWithTheFramesForAnySettings(t *testing.T) {
	read := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			readCaptions(t, anyLane(t), anyChange, read)
		}
	})
	wantRead(t, read, "settled spiral cheap steady capHolds capOwes clampDropped")
}

func TestFalseClaimsAreCaught(t *testing.T) {
	for _, c := range [][2]string{
		{"cap=40&lag=30", "A 20 ms step costs 30 ms, so frames settle at 1.2 s and about 60 steps."},
		{"lag=18", "A 20 ms step costs 18 ms, so frames settle at 200 ms and about 5 steps."},
		{"step=100&lag=50", "A 100 ms step costs only 50 ms, so it keeps pace at 60 fps."},
		{"step=100&lag=50", "A 100 ms step costs only 50 ms, so it keeps pace at 30 fps."},
		{"lag=30", "The cap holds each frame to 4 steps and drops the rest: the game runs at 0.67×."},
	} {
		p := open(oneLane(c[0])).wait(20 * time.Second)
		if j := p.judge(); !claimHolds(p, j, j.Caption.String()) || claimHolds(p, j, c[1]) {
			t.Errorf("%s: cannot tell %q from %q", c[0], j.Caption, c[1])
		}
	}
}

// claimHolds checks a caption against the frames before it, and runs on to check it against those after.
func claimHolds(p *page, j *judge.Judgement, text string) bool {
	m := p.Seen(p.Lanes[0])
	spec, latest := m.Spec, words.Ms(m.Newest.Length)
	n := numbersIn(text)
	// Frames come in whole refreshes and steps.
	near := func(got, want float64) bool {
		return math.Abs(got-want) <= want/5+words.Ms(m.Refresh.Duration()+spec.Lag)
	}
	if strings.Contains(text, "step costs") && cmp.Compare(n[0], n[1]) != cmp.Compare(float64(spec.Step.Duration()), float64(spec.Lag)) {
		return false
	}
	if strings.Contains(text, "runs at") && !strings.Contains(text, words.Format("factor", j.Speed)) {
		return false
	}
	switch {
	case strings.Contains(text, "keep growing"), strings.Contains(text, "piles up"):
		steps, after := m.Newest.Steps, p.next(3, 0)
		return n[len(n)-1] == float64(steps) && (len(after) < 3 || after[2].Steps >= steps || (j.Mixed && after[2].Steps >= after[1].Steps))
	case strings.Contains(text, "growing towards"):
		after := p.next(12, 0)
		return n[3] > n[2] && (len(after) < 12 || (meanMs(after[6:]) >= latest-0.01 && (meanMs(after[6:]) < n[3] || near(meanMs(after[6:]), n[3]))))
	case strings.Contains(text, "recovering"):
		after := p.next(12, 0)[6:]
		return n[3] < n[2] && meanMs(after) < n[2] && (meanMs(after) > n[3] || near(meanMs(after), n[3]))
	case strings.Contains(text, "settle at"):
		after := p.next(100, 0)
		return near(meanMs(after), n[2]) && (math.Abs(meanSteps(after)-n[3]) <= 1 || near(meanSteps(after)*spec.StepMs(), n[3]*spec.StepMs()))
	case strings.Contains(text, "stuck at"):
		return near(float64(p.next(6, 0)[5].Steps)*spec.StepMs(), n[2]*spec.StepMs())
	case strings.Contains(text, "keeps pace"):
		fps := numbersIn(regexp.MustCompile(`[\d.,]+ fps`).FindString(text))[0]
		rate := !strings.Contains(text, "steps a second") || math.Abs(n[1]-1000/spec.StepMs()) <= 0.5
		return rate && math.Abs(j.Speed-1) < 0.01 && (j.Mixed || j.Frames < 5 || rateHolds(p, j, fps))
	case strings.Contains(text, "holds each frame"):
		return !slices.ContainsFunc(p.next(5, 0), func(f lane.Frame) bool { return f.Number >= m.From && float64(f.Steps) > n[0] })
	}
	return true
}

// rateHolds checks a frame rate against the recent frames or, as the lane may have recovered from some of those, the next.
func rateHolds(p *page, j *judge.Judgement, fps float64) bool {
	is := func(frameMs float64) bool { return math.Abs(1000/frameMs-fps) <= 0.5+fps/20 }
	return is(j.FrameMs()) || is(meanMs(p.next(25, 6*time.Second)[5:]))
}
