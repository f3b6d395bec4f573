package analysis

import (
	"errors"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/format"
	"github.com/steplab/steplab/internal/frames/scan"
)

// An Opening is the reply to open: the file, or what must be asked before it can be read.
type Opening struct {
	File *CaptureFile
	Ask  *Ask
}

// An Ask is a question about a file, and the answers to choose from.
type Ask struct {
	Text words.Message
	Menu Menu
}

// A CaptureFile describes a file that has been read.
type CaptureFile struct {
	Name, Format string
	// Streams has a label for each. The first is the default.
	Streams []words.Message
	Notes   []words.Message
	// Menus say how it was read. One that a Doubt is about has no value yet.
	Menus []Menu
	Doubt *capture.Doubt
}

// A Menu is one of the choices that open takes, by its key.
type Menu struct {
	Key, Value string
	Label      words.Message
	Options    []Option
}

// An Option is one value in a Menu.
type Option struct{ Value, Label string }

type openArgs struct {
	Name string
	// Choices holds values by the keys of menus.
	Choices map[string]string `json:",omitzero"`
}

func (j *Job) open(args openArgs) (Opening, error) {
	name, err := scan.Printable(args.Name), scan.CheckSize(j.Size)
	var c *capture.Capture
	if err == nil {
		c, err = format.Read(&meter{job: j}, capture.Choices{
			Column: args.Choices["column"], As: capture.As(args.Choices["as"]), Commas: capture.Commas(args.Choices["commas"]),
		})
	}
	if err == nil {
		*j.Analysis = Analysis{c, map[int]*stream{}}
		return Opening{File: describeFile(name, c)}, nil
	}
	text := words.New("file.unreadable", "name", name, "cause", err)
	var question *capture.Question
	if errors.As(err, &question) {
		return Opening{Ask: &Ask{text, menu(question.About, question.Reading)}}, nil
	}
	return Opening{}, errors.New(text.String())
}

func describeFile(name string, c *capture.Capture) *CaptureFile {
	file := &CaptureFile{Name: name, Format: c.Format, Notes: c.Notes, Doubt: c.Doubt}
	for _, s := range c.Streams {
		label := words.New("file.stream", "name", s.Name, "frames", len(s.Frames))
		if s.Compositor {
			label = words.New("file.compositor", "name", s.Name, "frames", len(s.Frames))
		}
		file.Streams = append(file.Streams, label)
	}
	if c.Reading.Column != "" {
		file.Menus = append(file.Menus, menu("column", c.Reading))
	}
	file.Menus = append(file.Menus, menu("as", c.Reading))
	if c.Reading.Commas != "" {
		file.Menus = append(file.Menus, menu("commas", c.Reading))
	}
	for i, m := range file.Menus {
		if c.Doubt != nil && m.Key == c.Doubt.About {
			file.Menus[i].Value = ""
		}
	}
	return file
}

func menu(key string, r capture.Reading) Menu {
	switch key {
	case "column":
		m := Menu{Key: key, Value: r.Column, Label: words.New("reading.column")}
		for _, column := range r.Columns {
			m.Options = append(m.Options, Option{column, column})
		}
		if r.Column != "" && !slices.Contains(r.Columns, r.Column) {
			m.Options = append(m.Options, Option{r.Column, r.Column})
		}
		return m
	case "commas":
		return Menu{key, string(r.Commas), words.New("reading.commas"), []Option{
			{string(capture.Decimal), capture.Decimal.Name().String()}, {string(capture.Separators), capture.Separators.Name().String()},
		}}
	}
	m := Menu{Key: key, Value: string(r.As), Label: words.New("reading.numbers")}
	for _, as := range capture.Meanings {
		switch {
		case as == r.As:
			m.Options = append(m.Options, Option{string(as), Meaning(r).String()})
		case !r.Fixed:
			m.Options = append(m.Options, Option{string(as), as.Name().String()})
		}
	}
	return m
}

// Meaning says what a reading took the numbers for.
func Meaning(r capture.Reading) words.Message {
	if r.As == capture.Timestamps && r.Unit != "" {
		return words.New("reading.timestampsIn", "unit", strings.Replace(string(r.Unit), "u", "µ", 1))
	}
	return r.As.Name()
}

// A meter reports how much of a job's file has been read.
type meter struct {
	job  *Job
	read int64
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.job.In.Read(p)
	if n > 0 {
		m.read += int64(n)
		m.job.Progress(float64(m.read) / float64(max(m.job.Size, m.read)))
	}
	return n, err
}
