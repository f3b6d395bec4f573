package capture

import "cmp"

// jsonArray is a list in brackets, as a console or a script prints it.
var jsonArray = jsonFormat('[', (*Capture).readArray)

func (c *Capture) readArray(j *jsonReader) error {
	l := listReader{series: series{h: &header{format: "plain list", unit: milliseconds}}}
	err := j.array(func() error {
		if b := j.peek(); b == '{' || b == '[' {
			return j.unexpected("a frame time in ms")
		}
		text, err := j.scalar()
		if err != nil {
			return err
		}
		return l.addEntry(text, j.line)
	})
	if err == nil && len(l.values) == 0 {
		err = lineErrorf(j.line, "the list is empty: it holds no frame times")
	}
	err = cmp.Or(err, l.marks.finish(c))
	if err != nil {
		return err
	}
	return l.finish(c)
}
