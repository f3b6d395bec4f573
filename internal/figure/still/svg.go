package still

import (
	"cmp"
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/figure/view"
)

// A Style says how a picture looks as SVG.
type Style struct {
	Palette *view.Palette
	// Dark, if it is not nil, is for a reader who prefers a dark page.
	Dark *view.Palette
	// Font is a list of families, or empty for the site's own.
	Font, Language string
	// Clear leaves out the card, which is a picture's first shape.
	Clear bool
}

const (
	sans = "Inter, system-ui, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, 'DejaVu Sans', sans-serif"
	mono = "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace"
)

type svg struct {
	strings.Builder
	Style
	clips int
}

// SVG paints a picture. It has no script, and uses no other file.
func (p Picture) SVG(style Style) string {
	s := svg{Style: style}
	width, height := number(p.Width), number(p.Height)
	s.tag("svg", "xmlns", "http://www.w3.org/2000/svg", "width", width, "height", height, "viewBox", "0 0 "+width+" "+height,
		"role", "img", "xml:lang", style.Language, "font-family", cmp.Or(style.Font, sans))
	s.WriteString("><title>" + escape(p.Description) + "</title>\n")
	s.darkRules()
	s.WriteString("<g>")
	if style.Clear {
		p.Shapes = p.Shapes[1:]
	}
	for _, shape := range p.Shapes {
		if shape.Ink == view.Clip {
			s.clip(shape)
		} else {
			s.shape(shape)
		}
	}
	s.WriteString("</g>\n")
	for _, text := range p.Texts {
		s.text(text)
	}
	s.WriteString("</svg>\n")
	return s.String()
}

// darkRules override the fills. A viewer that ignores them shows the usual palette.
func (s *svg) darkRules() {
	if s.Dark == nil {
		return
	}
	s.WriteString("<style>@media screen and (prefers-color-scheme:dark){")
	for ink, name := range view.Inks {
		s.WriteString("." + name + "{fill:" + colour(s.Dark[ink]) + "}")
	}
	s.WriteString("}</style>\n")
}

// tag starts an element.
func (s *svg) tag(name string, attributes ...string) {
	s.WriteString("<" + name)
	s.attributes(attributes...)
}

// attributes takes names and values in turn, and leaves out those that are empty.
func (s *svg) attributes(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			s.WriteString(" " + pairs[i] + `="` + escape(pairs[i+1]) + `"`)
		}
	}
}

func (s *svg) paint(ink int, opacity float32) {
	s.attributes("fill", colour(s.Palette[ink]), "class", when(s.Dark != nil, view.Inks[ink]))
	opacity *= s.Palette[ink][3]
	// With plain opacity each shape would be a layer, and resvg crashes on layers inside a clip as wide as a quay.
	s.attributes("fill-opacity", when(opacity < 1, strconv.FormatFloat(float64(opacity), 'f', 3, 64)))
}

func (s *svg) clip(shape view.Shape) {
	s.clips++
	id := "steplab-clip-" + strconv.Itoa(s.clips)
	s.WriteString("</g>\n" + `<clipPath id="` + id + `">`)
	s.rect(shape)
	s.WriteString(`/></clipPath><g clip-path="url(#` + id + `)">`)
}

func (s *svg) rect(b view.Shape) {
	s.tag("rect", "x", number(b.X-b.HalfW), "y", number(b.Y-b.HalfH), "width", number(2*b.HalfW), "height", number(2*b.HalfH),
		"rx", when(b.Radius > 0.2, number(b.Radius)))
}

func (s *svg) shape(b view.Shape) {
	if b.Taper == 0 && b.Shear == 0 {
		s.rect(b)
	} else {
		top, bottom := ","+number(b.Y-b.HalfH)+" ", ","+number(b.Y+b.HalfH)+" "
		s.tag("polygon", "points", number(b.X+b.Shear-b.HalfW-b.Taper)+top+number(b.X+b.Shear+b.HalfW+b.Taper)+top+
			number(b.X-b.Shear+b.HalfW-b.Taper)+bottom+number(b.X-b.Shear-b.HalfW+b.Taper)+bottom)
	}
	degrees := math.Atan2(float64(b.Sin), float64(b.Cos)) * 180 / math.Pi
	s.attributes("transform", when(math.Abs(degrees) > 0.005, "rotate("+number(degrees)+" "+number(b.X)+" "+number(b.Y)+")"))
	s.paint(int(b.Ink), b.Opacity)
	s.WriteString("/>")
}

func (s *svg) text(t view.Text) {
	if strings.Contains(s.Font, "monospace") && !t.Code { // The room was measured for narrower letters.
		t.Size *= 0.86
	}
	// Not every viewer knows dominant-baseline.
	s.tag("text", "x", number(t.X), "y", number(t.Y+view.Baseline*t.Size), "font-size", number(t.Size),
		"text-anchor", [...]string{"", "middle", "end"}[int(2*t.Anchor)], "font-weight", when(t.Bold, "bold"), "font-family", when(t.Code, mono))
	s.paint(t.Ink, 1)
	s.WriteString(">" + escape(t.Words) + "</text>\n")
}

func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

func number[N float32 | float64](n N) string {
	return strconv.FormatFloat(math.Round(float64(n)*100)/100+0, 'f', -1, 64)
}

func colour(ink [4]float32) string {
	return "#" + hex.EncodeToString([]byte{byte(ink[0]*255 + 0.5), byte(ink[1]*255 + 0.5), byte(ink[2]*255 + 0.5)})
}

// escape keeps text as text. XML cannot hold control characters at all.
func escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune(`<>&"`, r):
			b.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		case r < ' ' || r == 0xfffe || r == 0xffff:
			b.WriteByte(' ')
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
