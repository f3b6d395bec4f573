package format

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/frames/capture"
)

func sortedFrames() string {
	random, frames := rand.New(rand.NewPCG(1, 2)), make([]float64, 300)
	for i := range frames {
		frames[i] = 16 + 2*random.Float64()
	}
	slices.Sort(frames)
	return fmt.Sprintf("%.3f", frames)[1:][:len(frames)*7-1]
}

// undrawn is a whole trace of a page that woke three times and drew nothing.
var undrawn = `[{"name":"BeginFrame","pid":1,"ts":0,"args":{"layerTreeId":1}},{"name":"RunTask","pid":1,"ts":0,"dur":9},` + frameEvents(1, 1, 0, 16, 33)

func TestADoubtHasEveryPlausibleReading(t *testing.T) {
	// A reading that gives no frames has no value, and is written as "-".
	for file, want := range map[string]string{
		times(40, "143 144 145 141 139"):               "ms fps",
		times(40, "47 52 55"):                          "ms fps",
		times(40, "31 33 35 34 32"):                    "ms fps",
		times(40, "30"):                                "ms fps",
		"FPS test\n" + times(40, "60"):                 "ms fps",
		times(40, "400"):                               "ms us fps",
		"dt\n" + times(40, "400"):                      "ms us",
		times(40, "0.4"):                               "ms s",
		"3000\n3000":                                   "ms us",
		"dt (ms)\n0.016\n0.017":                        "ms s",
		"10 20 30 40 50":                               "ms timestamps",
		sortedFrames():                                 "ms timestamps",
		"frametime\n" + clocked("12.%03.0f", 16.6, 50): "ms timestamps",
		clocked("%.0f", 16, 40) + "0\n16\n":            "ms -",
		"timestamp\n7\n8\n9\n":                         "timestamps -",
		"timestamp (s)\n0\n0.5\n1\n":                   "timestamps -",
		undrawn:                                        "timestamps -",
		"16,7,16,6,33,4,16,8":                          "decimal separators",
		"16,33,16,33":                                  "separators decimal",
		"7,48":                                         "decimal separators",

		times(40, "16.7"):                "",
		times(40, "17 33 33"):            "",
		times(40, "33.3 33.4 50"):        "",
		times(40, "1.5"):                 "",
		times(40, "0.0167"):              "",
		times(40, "16667"):               "",
		"dt\n" + times(40, "143"):        "",
		"fps_value\n" + times(40, "143"): "",
		strings.Repeat("143 ms\n", 40):   "",
		clocked("12.%03.0f", 16.6, 50):   "",
	} {
		c := mustRead(t, file)
		if c.Doubt == nil {
			c.Doubt = new(capture.Doubt)
		}
		var got []string
		for i, r := range c.Doubt.Readings {
			if r.Value == "" {
				got = append(got, "-")
				continue
			}
			got = append(got, r.Value)
			choices := capture.Choices{As: capture.As(r.Value)}
			if c.Doubt.About == capture.AboutCommas {
				choices = capture.Choices{Commas: capture.Commas(r.Value)}
			}
			chosen := mustReadAs(t, file, choices)
			if shown := chosen.Streams[0].AsPossible(r.Value, r.Name); chosen.Doubt != nil || fmt.Sprint(shown) != fmt.Sprint(r) {
				t.Errorf("%.40q: %v was offered, and choosing it gives %v with the doubt %v", file, r, shown, chosen.Doubt)
			}
			if i == 0 && !slices.Equal(chosen.Streams[0].Frames, c.Streams[0].Frames) {
				t.Errorf("%.40q: the frames are not those of the first reading", file)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%.40q: the readings are %q, want %q", file, got, want)
		}
	}
}

func TestAReadingSaysWhatItWouldMean(t *testing.T) {
	const want = "Frame times in ms: 100 frames in 12.5 s. A typical one takes 125 ms, which is 8 fps, and the longest 125 ms. " +
		"Frame rates in fps: 100 frames in 800 ms. A typical one takes 8 ms, which is 125 fps, and the longest 8 ms."
	if got := mustRead(t, times(100, "125")).Doubt.Message().String(); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}
