package capture

var (
	// jsonArray is a trace, or a list in brackets as a console or a script prints it.
	jsonArray = jsonFormat('[', (*Capture).readArray)
	// jsonObject is a trace or a CapFrameX capture. The key that tells which may come last.
	jsonObject = jsonFormat('{', (*Capture).readObject)
)

func (c *Capture) readArray(j *jsonReader) error {
	l := listReader{c: c, h: newHeader(0, 0, nil)}
	c.Format, c.skips.noun = l.h.format, "value"
	t := newTrace(j)
	err := j.array(func() error {
		b := j.peek()
		switch {
		case t.events > 0 || b == '{' && len(l.values) == 0:
			return t.readEvent()
		case b == '{' || b == '[':
			return j.unexpected("a frame time in ms")
		}
		text, err := j.scalar()
		if err != nil {
			return err
		}
		return l.addEntry(text, j.line)
	})
	// A tracer that is stopped need not close its array.
	isOpenTrace := t.events > 0 && j.depth == 1 && j.peek() == 0 && t.isBetweenEvents
	switch {
	case err != nil && !isOpenTrace:
		return err
	case t.events > 0:
		return t.finish(c)
	}
	return l.finish()
}

func (c *Capture) readObject(j *jsonReader) error {
	s, t := session{jsonReader: j, c: c}, newTrace(j)
	start := j.line
	err := j.object(append(s.members(), member{"traceEvents", func() error { return j.array(t.readEvent) }})...)
	switch {
	case err != nil:
		return err
	case s.frames > 0:
		return s.finish()
	case t.events > 0:
		return t.finish(c)
	}
	return lineErrorf(start, "the JSON holds no frames: a Chrome trace has them in traceEvents, and a CapFrameX capture in Runs[].CaptureData.MsBetweenPresents")
}
