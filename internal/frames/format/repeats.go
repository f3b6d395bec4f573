package format

import (
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// repeats knows how many frames a console's line stands for.
type repeats struct {
	// sources holds the shortest spelling of each place in the code. Chrome joins
	// its count to that, as in "3game.js:6", and a file's name can start with digits too.
	sources map[string]string
	folded  int // lines that stood for several
}

func newRepeats(first []scan.Line) *repeats {
	r := &repeats{sources: map[string]string{}}
	for _, l := range first {
		source := scan.StripConsole(l.Text).Source
		name := source[scan.CountDigits(source):]
		known, isKnown := r.sources[name]
		if strings.HasPrefix(name, "VM") {
			source = name
		}
		if !isKnown || len(source) < len(known) {
			r.sources[name] = source
		}
	}
	return r
}

func (r *repeats) of(l scan.ConsoleLine) int {
	n := l.Repeats
	prefix, isKnown := strings.CutSuffix(l.Source, r.sources[l.Source[scan.CountDigits(l.Source):]])
	if isKnown {
		n = max(n, scan.RepeatCount(prefix))
	}
	if n > 1 {
		r.folded++
	}
	return max(n, 1)
}

func (r *repeats) note(c *file) {
	if r.folded > 0 {
		c.Note(words.New("reader.repeats", "count", r.folded))
	}
}
