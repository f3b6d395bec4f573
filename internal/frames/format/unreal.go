package capture

import "strings"

// unreal is the table of Unreal Engine's CSV profiler.
var unreal = format{
	recognise: func(h *header) bool {
		if !h.has("frametime") || !h.has("events", "gamethreadtime") {
			return false
		}
		h.useToolColumn(h.index("frametime"), durations, milliseconds)
		h.format = "Unreal CSV profiler"
		return true
	},
	readRows: func(c *Capture, in *lines, h *header) error {
		// The header comes again at the end, with any columns that were added on the way, and then metadata.
		afterHeader := false
		h.ignore = func(t *table) bool {
			isMetadata := strings.IndexByte(t.in.text, '[') >= 0 &&
				(afterHeader || isAnyOf(t.cell(0), "[HasHeaderRowAtEnd]") || strings.Contains(t.in.text, "[platform]"))
			afterHeader = t.repeatsHeader()
			return afterHeader || isMetadata
		}
		h.assumeUnit(milliseconds)
		return c.readColumn(in, h)
	},
}
