package format

import (
	"strings"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// unreal is the table of Unreal Engine's CSV profiler.
var unreal = format{
	recognise: func(h *header) bool {
		if !h.has("frametime") || !h.has("events", "gamethreadtime") {
			return false
		}
		h.useToolColumn(h.index("frametime"), capture.Duration, scan.Milliseconds)
		h.format = "Unreal CSV profiler"
		return true
	},
	readRows: func(c *file, in *scan.Lines, h *header) error {
		// The header comes again at the end, with any columns that were added on the way, and then metadata.
		afterHeader := false
		h.ignore = func(t *table) bool {
			isMetadata := strings.IndexByte(t.in.Text, '[') >= 0 &&
				(afterHeader || scan.IsAnyOf(t.cell(0), "[HasHeaderRowAtEnd]") || strings.Contains(t.in.Text, "[platform]"))
			afterHeader = t.repeatsHeader()
			return afterHeader || isMetadata
		}
		h.assumeUnit(scan.Milliseconds)
		return c.readColumn(in, h)
	},
}
