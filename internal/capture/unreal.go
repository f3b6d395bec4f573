package capture

// unreal is the table of Unreal Engine's CSV profiler.
var unreal = format{
	recognise: func(h *header) bool {
		if !h.has("frametime") || !h.has("events", "gamethreadtime") {
			return false
		}
		h.useToolColumn(h.index("frametime"), durations, milliseconds)
		h.format = "Unreal CSV profiler"
		// The header comes again at the end, with any columns that were added on the way, and then metadata.
		h.ignore = func(t *table) bool { return isAnyOf(t.cell(0), "[HasHeaderRowAtEnd]") || t.repeatsHeader() }
		return true
	},
	readRows: func(c *Capture, in *lines, h *header) error {
		h.assumeUnit(milliseconds)
		return c.readColumn(in, h)
	},
}
