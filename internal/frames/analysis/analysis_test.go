package analysis

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/steplab/steplab/internal/frames/scan"
)

type description struct {
	Why, Unfit         string
	Written, Read      []string
	Findings           []struct{ ID string }
	Frames, WorstFrame int
	Figures            []struct{ Label, Value, Detail string }
}

func TestDescribeSaysWhyAStreamIsShown(t *testing.T) {
	twoGames := "Application,MsBetweenPresents\na.exe,5\nb.exe,5\nb.exe,5\n"
	for _, c := range []struct{ file, stream, want string }{
		{threeStreams, "0", "This stream was chosen because it has the most frames, apart from the desktop compositor."},
		{threeStreams, "1", "Your choice. The default is game.exe."},
		{threeStreams, "2", "These are the desktop compositor's frames, not a game's."},
		{twoGames, "0", "This stream was chosen because it has the most frames."},
		{"Application,MsBetweenPresents\na.exe,5\n", "0", "The file has one stream, a.exe."},
		{`{"Runs": [{"CaptureData": {"MsBetweenPresents": [16, 16, 16]}}, {"CaptureData": {"MsBetweenPresents": [300]}}]}`, "0", "This run was chosen because it has the longest frame."},
		{"16\n", "0", ""},
	} {
		if got := decode[description](t, output(t, opened(t, c.file), "describe", `{"stream": `+c.stream+`}`)).Why; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestDescribeGivesTheFigures(t *testing.T) {
	s := opened(t, threeStreams)
	for _, c := range []struct{ stream, want string }{
		{"0", "30 mean 38 fps|783 ms 783.334 ms|16.7 ms 60 fps|300 ms 3.33 fps|300 ms frame 30|60 Hz or a frame limit"},
		{"1", "2 mean 20 fps|100 ms 100.000 ms|50 ms 20 fps|50 ms 20 fps|50 ms frame 1|Unknown too few frames"},
	} {
		var got []string
		for _, f := range decode[description](t, output(t, s, "describe", `{"stream": `+c.stream+`}`)).Figures {
			got = append(got, f.Value+" "+f.Detail)
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("stream %s: got %q, want %q", c.stream, got, c.want)
		}
	}
}

func TestLongCapturesAreMeasuredInMinutesAndHours(t *testing.T) {
	for ms, want := range map[string]string{"99400": "99.4 s", "119600": "2 min 0 s", "7190000": "2 h 0 min"} {
		if got := decode[description](t, output(t, opened(t, ms+" ms"), "describe", "{}")).Figures[1].Value; got != want {
			t.Errorf("%s ms: got %q, want %q", ms, got, want)
		}
	}
}

func TestFramesAreNanoseconds(t *testing.T) {
	const count = 70_000
	out := output(t, opened(t, strings.Repeat("16.5\n", count-1)+"0.000001\n"), "frames", "{}")
	if len(out) != 8*count || binary.LittleEndian.Uint64(out) != 16_500_000 || binary.LittleEndian.Uint64(out[len(out)-8:]) != 1 {
		t.Errorf("%d bytes, starting % x", len(out), out[:8])
	}
}

func TestAFailedOpenNamesTheLineAndKeepsTheCapture(t *testing.T) {
	s := opened(t, threeStreams)
	_, err := try(s, "16\n17\n-3\n", "open", `{"name": "bad.txt"}`)
	if err == nil || !strings.HasPrefix(err.Error(), "bad.txt could not be read: line 3") {
		t.Errorf("got %v", err)
	}
	if got := decode[description](t, output(t, s, "describe", "{}")).Frames; got != 30 {
		t.Errorf("%d frames are left, want 30", got)
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	err := Jobs.Run(&Job{In: iotest.ErrReader(errors.New("it was read")), Size: scan.MaxBytes + 1}, "open", "{}", io.Discard)
	if err == nil || !strings.Contains(err.Error(), "512 MB") {
		t.Errorf("got %v", err)
	}
}

func TestBadJobsAreRefused(t *testing.T) {
	if _, err := try(new(Analysis), "", "describe", "{}"); err == nil {
		t.Error("a study with no capture described one")
	}
	s := opened(t, threeStreams)
	for _, job := range [][]string{{"plot", `{"stream": 3}`}, {"frames", `{"stream": -1}`}, {"answer", question(0, "lag=101")}, {"csv", question(0, "loop=x")}, {"row", `{"loop": "x"}`}, {"dance", "{}"}} {
		if out, err := try(s, "", job[0], job[1]); err == nil || len(out) > 0 {
			t.Errorf("%q gave %q and error %v", job, out, err)
		}
	}
}

// The worker can only cancel a job, or zoom during one, when it reports progress.
func TestLongJobsReportRisingProgress(t *testing.T) {
	file := strings.Repeat("16.666\n", 60_000)
	s := new(Analysis)
	for _, name := range []string{"open", "answer", "reasons", "csv", "json"} {
		var shares []float64
		err := Jobs.Run(&Job{
			Analysis: s, In: strings.NewReader(file), Size: int64(len(file)), Out: io.Discard,
			Progress: func(done float64) { shares = append(shares, done) },
		}, name, "{}", io.Discard)
		if err != nil || len(shares) < 4 || !slices.IsSorted(shares) || shares[0] <= 0 || slices.Max(shares) > 1 || slices.Max(shares) < 0.8 {
			t.Errorf("%s: progress %.2f, error %v", name, shares, err)
		}
	}
}
