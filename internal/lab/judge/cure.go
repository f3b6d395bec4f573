package judge

import (
	"math"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/loop"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
)

// A cure is a change to one of a lane's settings, with the same in words.
type cure struct {
	key, value string
	action     words.Message
}

var (
	useFixedStep = cure{"loop", loop.Fixed.ID, words.New("action.fixed")}
	dropExcess   = cure{"excess", "drop", words.New("action.drop")}
	interpolate  = cure{"blend", string(loop.Interpolate), words.New("action.interpolate")}
)

func capAt(steps int) cure {
	return cure{"cap", strconv.Itoa(steps), words.New("action.cap", "cap", steps)}
}

func clampAt(ms float64) cure {
	whole := int(math.Ceil(ms))
	return cure{"clamp", strconv.Itoa(whole), words.New("action.clamp", "clamp", whole)}
}

// finding puts a fault and its cures together. A lane whose loop ignores the
// first cure's setting has to become a fixed loop first.
func (e *evidence) finding(id string, text words.Message, cures ...cure) *Finding {
	var query []string
	switch engine := e.spec.Loop.Engine; {
	case len(cures) == 0 || e.spec.Uses(cures[0].key):
	case engine != nil:
		query = append(query, setting.AsFixed(engine))
	default:
		query = append(query, "loop="+loop.Fixed.ID)
	}
	var actions []words.Message
	for _, c := range cures {
		query, actions = append(query, c.key+"="+c.value), append(actions, c.action)
	}
	return &Finding{id, text, strings.Join(query, "&"), words.Join("list.actions", actions...)}
}

// looserGuards widens the guards until the longest frame, and the work that it
// causes, fits.
func (e *evidence) looserGuards() (cures []cure) {
	spec, longest := e.spec, words.Ms(e.Longest)
	if spare := 1 - words.Ms(spec.Lag)/spec.StepMs(); !spec.Loop.StepIsFrame {
		longest /= max(spare, 0.01)
	}
	switch steps := math.Ceil(longest/spec.StepMs()) + 1; {
	case spec.Cap == 0 || spec.Keep:
	case steps > setting.Table.Find("cap").Range.Max:
		cures = append(cures, cure{"cap", "off", words.New("action.noCap")})
	case int(steps) > spec.Cap || spec.Clamp == 0:
		cures = append(cures, capAt(max(int(steps), spec.Cap+1)))
	}
	switch {
	case spec.Clamp == 0 || (len(cures) > 0 && longest <= words.Ms(spec.Clamp)):
		return cures
	case longest > setting.Table.Find("clamp").Range.Max:
		return append(cures, cure{"clamp", "off", words.New("action.noClamp")})
	}
	return append(cures, clampAt(longest))
}
