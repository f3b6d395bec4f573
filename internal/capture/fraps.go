package capture

import "slices"

var fraps = format{
	recognise: func(h *header) bool {
		if !h.has("frame") || !h.has("timems") || slices.ContainsFunc(h.labels, namesDurations) {
			return false
		}
		h.time, h.format, h.meaning, h.hasUnit = h.index("timems"), "FRAPS", timestamps, true
		return true
	},
	readRows: (*Capture).readColumn,
}
