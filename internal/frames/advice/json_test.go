package advice

import (
	"cmp"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestFramesMadeAgainAreTheFramesThatRan(t *testing.T) {
	queries := []string{"lag=30", "step=1&cap=off", "titles=" + url.QueryEscape(`"frames":[`) + ",b"}
	for _, k := range loop.Kinds {
		queries = append(queries, "display=60,144&jitter=2&smooth=on,off&lag=0,3&loop="+k.ID)
	}
	for _, query := range queries {
		s := setting.MustParse("scene=spinner&" + query)
		// The longer pause hangs only a lane that has bodies to step.
		paused := locked(240, 5)
		paused[1000] = time.Second
		if query == "step=1&cap=off" {
			paused[1000] = 2000 * time.Second
		}
		for i, limit := range []lab.Limit{lab.For(8 * time.Second), lab.Steps(0), lab.Steps(53), lab.Frames(paused)} {
			var got, want strings.Builder
			run := func() Outcome { return Outcome{Report: report.Measure(s, limit, false, nil)} }
			err := cmp.Or(WriteJSON(&got, s, limit, run, func(int, *lane.Frame) bool { return true }), plainjson.Write(&want, report.Measure(s, limit, true, nil)))
			if err != nil || got.String() != want.String() {
				t.Errorf("%s, limit %d: error %v, %d bytes for %d", query, i, err, got.Len(), want.Len())
			}
		}
	}
}
