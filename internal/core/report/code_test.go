package report_test

import (
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestCodeHasTheLinesThatSetALaneApart(t *testing.T) {
	for query, want := range map[string][2]string{
		"mistake=drag,none": {
			"// wrong, in each step\nvx *= 0.9\n// right, in each step\n// vx *= exp(-6.32 * dt)\n\n",
			"// right, in each step\nvx *= exp(-6.32 * dt)\n\n",
		},
		"mistake=press,speed": {
			"// wrong, once a frame\npressed = false\n// right, in each step\n// pressed = false\n\n",
			"// wrong, in each step\nx += 0.1\n// right, in each step\n// x += 6 * dt\n\n",
		},
		"integrator=semi-implicit,explicit": {"// in each step\nvy -= g * dt\ny += vy * dt\n\n", "// in each step\ny += vy * dt\nvy -= g * dt\n\n"},
		"mistake=drag,none&scene=bounce":    {"", ""},
	} {
		for i := range want {
			got := report.Code(setting.MustParse("scene=jump&loop=variable&"+query), i)
			if game, hasLoop := strings.CutSuffix(got, "update(elapsed)\ndraw()"); !hasLoop || game != want[i] {
				t.Errorf("%s, lane %d: %q", query, i, got)
			}
		}
	}
}
