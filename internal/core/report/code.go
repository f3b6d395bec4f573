package report

import (
	"strings"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// Code returns the lines that the lane with the given index comes down to. Those
// of its game that set it apart come first, and then its loop.
func Code(s setting.Settings, index int) string {
	spec, subject := s.Lanes[index], s.Subject(index)
	var blocks []string
	if subject != sim.NoMistake {
		blocks = append(blocks, mistakeLines(subject, spec.Mistake == subject))
	}
	if s.Scene.Coded && (subject == sim.NoMistake || spec.Integrator != sim.SemiImplicit || s.Differs("integrator")) {
		blocks = append(blocks, "// "+words.Text("listing.inStep")+"\n"+spec.Integrator.Lines())
	}
	return strings.Join(append(blocks, spec.Loop.Code(spec.Loop.Resolve(spec.Settings))), "\n\n")
}

// mistakeLines has the right line. If the mistake is made, that is a comment under the wrong one.
func mistakeLines(m sim.Mistake, made bool) string {
	wrong, right := m.Lines()
	rightly, wrongly := "// "+words.Text("listing.right")+"\n", words.Text("listing.wrongInStep")
	if !made {
		return rightly + right
	}
	if m.PerFrame() {
		wrongly = words.Text("listing.wrongInFrame")
	}
	return "// " + wrongly + "\n" + wrong + "\n" + rightly + "// " + strings.ReplaceAll(right, "\n", "\n// ")
}
