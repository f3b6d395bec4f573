package page

import (
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/finding"
)

// recordFlight records some frames, and returns the flight's text.
func (b *browser) recordFlight(frames int) string {
	b.do("record", nil)
	b.run(frames)
	b.do("stop-recording", nil)
	return b.panel(Extras{}).Recorder.Text
}

func TestTheFlightThatWasOpenedLastIsTheOneOnOffer(t *testing.T) {
	other := visit(t, "scene=drone&step=10").recordFlight(30)
	for how, open := range map[string]func(*browser){
		"pasted":          func(b *browser) { b.do("replay", object{"text": other}) },
		"from an address": func(b *browser) { b.do("open", object{"pairs": pairs("inputs=" + other)}) },
	} {
		b := visit(t, "scene=drone")
		b.do("replay", object{"text": b.recordFlight(20)})
		open(b)
		b.do("replay", object{"text": ""})
		if got := b.panel(Extras{}).Recorder.Text; got != other || !strings.HasSuffix(b.flightQuery(none{}), other) {
			t.Errorf("%s: the flight on offer is %s, and its link %s", how, got, b.flightQuery(none{}))
		}
	}
}

func TestAReplayOnlyBorrowsTheStep(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*browser)
		want string
	}{
		"played to its end": {func(b *browser) {
			b.run(40)
			panel := b.panel(Extras{})
			if panel.Setup == nil || strings.Count(panel.Recorder.Progress.String(), "matches") != 2 || panel.Recorder.Banner.ID != "flight.over" {
				t.Errorf("at the end: %+v", panel)
			}
		}, "10,40"},
		"ended":          {func(b *browser) { b.do("replay", object{"text": ""}) }, "10,40"},
		"another scene":  {func(b *browser) { b.do("set", object{"lane": -1, "key": "scene", "value": "deck"}) }, "10,40"},
		"recorded again": {func(b *browser) { b.do("record", nil) }, "10,40"},
		"a lane added": {func(b *browser) {
			b.do("lanes", object{"indexes": []int{0, 1, 1}})
			b.run(40)
		}, "10,40,40"},
		"played twice": {func(b *browser) {
			b.do("replay", object{"text": b.player.Recorder.Text})
			b.do("replay", object{"text": ""})
		}, "10,40"},
		"the reader's own change": {func(b *browser) {
			b.do("set", object{"lane": -1, "key": "step", "value": "25"})
			b.do("replay", object{"text": ""})
		}, "25"},
		"other settings opened": {func(b *browser) { b.do("open", object{"pairs": pairs("step=10")}) }, "10"},
	} {
		b := visit(t, "scene=drone&step=10,40")
		b.do("replay", object{"text": b.recordFlight(30)})
		b.run(5)
		if said := b.panel(Extras{}).Recorder.Banner.String(); b.player.Settings.Text("step") != "10" || !strings.Contains(said, "its step of 10") {
			t.Fatalf("the replay has step=%s, and says %q", b.player.Settings.Text("step"), said)
		}
		c.end(b)
		b.panel(Extras{})
		if got := b.player.Settings.Text("step"); got != c.want {
			t.Errorf("%s: step=%s, want %s", name, got, c.want)
		}
	}
}

func TestAFlightsLinkReplaysItAfterTheStepHasGoneBack(t *testing.T) {
	b := visit(t, "scene=drone&step=10,40")
	b.recordFlight(30)
	other := visit(t, b.flightQuery(none{}))
	other.run(40)
	if said := other.panel(Extras{}).Recorder.Progress.String(); strings.Count(said, "matches") != 2 {
		t.Errorf("%s: %s", b.flightQuery(none{}), said)
	}
}

// playedOut has played a flight of 20 ms steps to its end, in lanes whose own step is 30.
func playedOut(t *testing.T) *browser {
	flight := visit(t, "scene=drone").recordFlight(30)
	b := visit(t, "scene=drone&step=30")
	b.do("replay", object{"text": flight})
	b.run(40)
	b.panel(Extras{})
	return b
}

func TestAFlightThatHasEndedIsTheSameFlightHoweverItStartsAgain(t *testing.T) {
	for how, again := range map[string]func(*browser) *browser{
		"the page's link": func(b *browser) *browser { return visit(t, b.setup().Query) },
		"Restart":         func(b *browser) *browser { b.do("restart", nil); return b },
		"Replay":          func(b *browser) *browser { b.do("replay", object{"text": b.player.Recorder.Text}); return b },
		"another loop":    func(b *browser) *browser { b.do("set", object{"lane": 0, "key": "loop", "value": "fixed"}); return b },
		"a lane added":    func(b *browser) *browser { b.do("lanes", object{"indexes": []int{0, 1, 1}}); return b },
	} {
		first := playedOut(t)
		b := again(first)
		b.run(40)
		if said := b.panel(Extras{}).Recorder.Progress.String(); strings.Count(said, "matches") != len(b.player.Lanes) {
			t.Errorf("%s: %s", how, said)
		}
		if step := first.player.Settings.Text("step"); step != "30" {
			t.Errorf("%s: the reader is left with step=%s", how, step)
		}
	}
}

func TestAReplayThatDoesNotMatchIsNeverGreenAndSaysWhy(t *testing.T) {
	flight := "inputs=" + visit(t, "scene=drone").recordFlight(30)
	// The example in contributing/stored-formats.md, whose hash is made up.
	const madeUp = "inputs=r1-avshe33omuatcarsgazo7tnlrftukiybbadavftfcowaej3febzfg"
	for query, why := range map[string]string{
		flight + "&step=30":                  "made on steps of 20 ms, and goes another way on steps of 30 ms",
		flight + "&loop=variable":            "on steps of 16.7 ms",
		flight + "&seed=2":                   "another scene or seed",
		flight + "&scene=harbour":            "another scene or seed",
		madeUp:                               "still ended in another state",
		flight + "&display=24":               "",
		flight + "&loop=variable&display=50": "follow its frames",
	} {
		b := visit(t, query)
		b.run(90)
		l := b.panel(Extras{}).Lanes[0]
		if green := l.Health == finding.Good; green != (why == "") || !strings.Contains(l.Caption.String(), why) {
			t.Errorf("%s is %s: %s", strings.TrimPrefix(query, flight), l.Health, l.Caption)
		}
	}
}
