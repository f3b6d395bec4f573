package capture

import "time"

var mangoHud = format{
	recognise: func(h *header) bool {
		if !h.has("frametime") || !h.has("fps") && (!h.has("elapsed") || !h.has("cpuload", "gpuload")) {
			return false
		}
		h.time, h.format, h.ownPreamble = h.index("frametime"), "MangoHud", true
		return true
	},
	readRows: (*Capture).readMangoHud,
}

// readMangoHud reads a MangoHud log, whose header says neither which unit its
// times are in nor whether it has a row for every frame.
func (c *Capture) readMangoHud(in *lines, h *header) error {
	fps, elapsed := h.index("fps"), h.index("elapsed")
	t := newTable(in, h, fps, elapsed)
	var (
		frames               []time.Duration
		total, span, latest  time.Duration
		asMillis, asMicros   int // rows that vote for each unit
		firstLine, clockSkip int
		hasClock             bool
	)
	for t.next() {
		frame, ok := t.time()
		if !ok {
			continue
		}
		if err := addFrame(&total, frame); err != nil {
			t.fail(err)
		}
		frames = append(frames, frame)
		if len(frames) > MaxFrames {
			return errTooManyFrames
		} else if len(frames) == 1 {
			firstLine = t.line
		}
		// A rate times its period is 1 when the period is really in ms, and 1000 in µs.
		if rate, err := parseNumber(t.cell(fps), seconds); err == nil {
			switch product := rate.value.Seconds() * frame.Seconds(); {
			case product > 0.1 && product < 10:
				asMillis++
			case product > 100 && product < 10_000:
				asMicros++
			}
		}
		// A skipped row's time is in neither sum.
		if now, err := parseNumber(t.cell(elapsed), nanoseconds); err == nil && (!hasClock || now.value > latest) {
			if hasClock && clockSkip == t.skips.rows {
				span += now.value - latest
			}
			hasClock, latest, clockSkip = true, now.value, t.skips.rows
		}
	}
	if err := t.finish(c); err != nil {
		return err
	}
	evidence := "fps × frametime"
	if asMillis+asMicros == 0 && span > 0 {
		// Samples in µs add up to anything between the two, and stay undecided.
		switch ratio := total.Seconds() / span.Seconds(); {
		case ratio < 3:
			asMillis, evidence = 1, "the elapsed column"
		case ratio > 750:
			asMicros, evidence = 1, "the elapsed column"
		}
	}
	if min(asMillis, asMicros)*4 >= max(asMillis, asMicros) {
		return lineErrorf(firstLine, "fps × frametime does not tell whether frametime is in ms or µs: keep only that column, under a header such as \"frametime (ms)\"")
	}
	chosen := milliseconds
	if asMicros > asMillis {
		chosen, total = microseconds, 0
		for i := range frames {
			frames[i] = (frames[i] + 500) / 1000
			total += frames[i]
		}
	}
	// The span between the first row and the last leaves out one end's frame.
	covered := total - min(frames[0], frames[len(frames)-1])
	if covered < span/4*3 {
		return lineErrorf(firstLine, "the rows are samples, not every frame: they add up to %.0f ms of the %.0f ms elapsed; record again with log_interval=0",
			covered.Seconds()*1000, span.Seconds()*1000)
	}
	c.notef("The frame times are in %v, going by %s.", chosen, evidence)
	if len(frames) > 1 && (span == 0 || (total-max(frames[0], frames[len(frames)-1]))/3*2 > span) {
		c.notef("The elapsed column is missing or does not match, so nothing shows that every frame was logged once (log_interval=0).")
	}
	c.setStreams([]Stream{{Frames: frames}})
	return nil
}
