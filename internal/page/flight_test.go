package page

import (
	"strings"
	"testing"
)

// recordFlight records some frames, and returns the flight's text.
func (b *browser) recordFlight(frames int) string {
	b.do("record", nil)
	b.run(frames)
	b.do("stop-recording", nil)
	return b.panel(Extras{}).Flight.Text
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
		if got := b.panel(Extras{}).Flight.Text; got != other || !strings.HasSuffix(b.flightQuery(none{}), other) {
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
			if panel.Setup == nil || strings.Count(panel.Flight.Progress.String(), "matches") != 2 || panel.Flight.Banner.ID != "flight.over" {
				t.Errorf("at the end: %+v", panel)
			}
		}, "10,40"},
		"ended":          {func(b *browser) { b.do("replay", object{"text": ""}) }, "10,40"},
		"another scene":  {func(b *browser) { b.do("set", object{"lane": -1, "key": "scene", "value": "deck"}) }, "10,40"},
		"recorded again": {func(b *browser) { b.do("record", nil) }, "10,40"},
		"a lane added":   {func(b *browser) { b.do("lanes", object{"indexes": []int{0, 1, 1}}) }, "10,40,40"},
		"played twice": {func(b *browser) {
			b.do("replay", object{"text": b.player.Flight.Text})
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
		if said := b.panel(Extras{}).Flight.Banner.String(); b.player.Settings.Text("step") != "10" || !strings.Contains(said, "its step of 10") {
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
	if said := other.panel(Extras{}).Flight.Progress.String(); strings.Count(said, "matches") != 2 {
		t.Errorf("%s: %s", b.flightQuery(none{}), said)
	}
}
