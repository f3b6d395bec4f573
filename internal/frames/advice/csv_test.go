package advice

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestCSVHasEachLanesFramesInOrder(t *testing.T) {
	var out strings.Builder
	err := WriteCSV(&out, setting.MustParse("scene=none&cap=5,1"), lab.Frames([]time.Duration{7 * ms, 48 * ms}), "", func(int, *lane.Frame) {})
	const want = csvHeader +
		",A,fixed,1,7,0,0.35,0,7,0,7,0\n,A,fixed,2,48,2,0.75,0,55,40,15,35\n" +
		",B,fixed,1,7,0,0.35,0,7,0,7,0\n,B,fixed,2,48,1,0.75,20,55,20,15,15\n"
	if err != nil || out.String() != want {
		t.Errorf("error %v, rows:\n%s", err, &out)
	}
}

func TestCSVKeepsNamesAsText(t *testing.T) {
	for name, want := range map[string]string{
		"game.exe": "game.exe", "a,\"b\";=c\nd": "a,\"b\";=c\nd", "a-b": "a-b",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "\t=1": "'\t=1", "\r=1": "'\r=1", "  =1": "'  =1",
	} {
		var out strings.Builder
		if err := WriteCSV(&out, setting.MustParse("scene=none&loop=fixed"), lab.Frames([]time.Duration{ms}), name, func(int, *lane.Frame) {}); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		if err != nil || len(rows) != 2 || rows[1][0] != want {
			t.Errorf("%q came back as %q, error %v", name, rows, err)
		}
	}
}

func TestCSVStreamsAndReportsProgress(t *testing.T) {
	var out strings.Builder
	var sizes []int
	err := WriteCSV(&out, setting.MustParse("scene=none"), lab.Frames(locked(240, 100)), "", Progress(func(float64) { sizes = append(sizes, out.Len()) }).Frames(2*24000))
	if err != nil || len(sizes) < 2 || sizes[0] == 0 || !slices.IsSorted(sizes) || strings.Count(out.String(), "\n") != 1+2*24000 {
		t.Errorf("error %v; bytes written at each report: %v", err, sizes)
	}
}

func TestCSVReturnsTheWritersError(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	if err := WriteCSV(w, setting.MustParse("scene=none"), lab.Steps(5), "", func(int, *lane.Frame) {}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}
