package check

import (
	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
)

// lessonFor returns the id, in web/pages/inside.html, of the wrong line that a finding is a case of. It is empty if there is none.
func (c *Check) lessonFor(f *finding.Finding) string {
	switch {
	case f.ID == InputLost:
		return "line-press"
	case f.ID == RoundedMotion:
		return "line-rounding"
	case f.ID == PerFrameChange && f.Point != trace.None:
		return lessonLine(&c.Points[f.Point])
	case f.ID == PerFrameChange, f.ID == judge.FrameTied && !c.bare:
		return "lines"
	}
	return ""
}

func lessonLine(p *trace.Point) string {
	switch {
	case p.Form == trace.Share:
		return "line-drag"
	case p.Form == trace.Ease:
		return "line-ease"
	case p.Form == trace.Chance:
		return "line-chance"
	case p.Form == trace.Tick:
		return "line-tick"
	case p.Form == trace.Method:
		return "lines"
	case p.Decides && !p.Place:
		return "line-timer"
	}
	return "line-speed"
}
