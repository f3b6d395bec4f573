package analysis

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestCSVHasEveryFrameOfEveryLaneAndNoFormula(t *testing.T) {
	rows := strings.Split(string(output(t, opened(t, threeStreams), "csv", question(1, "loop=fixed,variable"))), "\n")
	for i, want := range []string{
		"stream,lane,loop,frame,ms,steps,",
		`"'=cmd.exe",A,fixed,1,50,2,0.5,`, `"'=cmd.exe",A,fixed,2,50,3,0,`,
		`"'=cmd.exe",B,variable,1,50,1,`, `"'=cmd.exe",B,variable,2,50,1,`,
	} {
		if len(rows) != 6 || !strings.HasPrefix(rows[i], want) {
			t.Fatalf("row %d of %q does not start with %q", i, rows, want)
		}
	}
}

func TestJSONIsTheCommandsReportWithNoScene(t *testing.T) {
	s := opened(t, strings.Repeat("16\n45\n9\n", 1000))
	got := output(t, s, "json", question(0, "scene=pile&loop=unity,fixed&lag=3"))

	var want bytes.Buffer
	err := plainjson.Write(&want, report.Run(setting.MustParse("scene=none&loop=unity,fixed&lag=3"), lab.Frames(s.capture.Streams[0].Frames), true, nil))
	if err != nil || !bytes.HasPrefix(got, bytes.TrimSuffix(want.Bytes(), []byte("}\n"))) {
		t.Errorf("got %.300s, want %.300s", got, &want)
	}
	fields := decode[map[string]any](t, got)
	for _, key := range []string{"capture", "comparison", "recommendation"} {
		if fields[key] == nil {
			t.Errorf("there is no %s", key)
		}
	}
}

func TestAnExportReportsAFailedWrite(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	for _, format := range []string{"csv", "json"} {
		err := Jobs.Run(&Job{Analysis: opened(t, threeStreams), Out: closed, Progress: func(float64) {}}, format, "{}", closed)
		if !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}
