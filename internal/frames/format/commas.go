package format

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// addLine reads a whole list that is written on one line.
func (l *listReader) addLine(text string, line int) error {
	l.wideLine = line
	if len(l.Values) > 0 {
		return severalColumns(line)
	}
	c, bare := l.c, scan.Entry(text)
	c.Reading.Commas = c.Choices.Commas
	if len(strings.TrimLeft(bare, "0123456789,")) == 0 {
		return l.addDigitsAndCommas(bare, line)
	}
	for number := range entries(text, c.Choices.Commas) {
		err := l.addEntry(number, line)
		if err != nil {
			return err
		}
	}
	m := &l.marks
	partedByCommas := strings.Count(strings.TrimRight(text, ", \t"), ",") > m.Commas
	switch {
	case m.Commas == 0 && partedByCommas:
		return c.RefuseDecimalCommas()
	case m.Wholes > 0 && partedByCommas && c.Choices.Commas == "":
		return c.Ask(capture.AboutCommas, line, words.Error("unreadable.oneOrTwo", "text", m.CommaText))
	}
	return nil
}

// addDigitsAndCommas reads a line such as 16,7,16,6, in which every other comma may be a decimal mark.
func (l *listReader) addDigitsAndCommas(text string, line int) error {
	c := l.c
	commas, isPaired := c.Choices.Commas, strings.Count(text, ",")%2 == 1
	switch {
	case commas == capture.Decimal && !isPaired:
		return scan.AtLine(line, words.Error("unreadable.oddCount", "text", scan.Quote(text)))
	case commas == "" && isThousands(text):
		return c.Ask(capture.AboutCommas, line, words.Error("unreadable.thousands", "text", scan.Quote(text)))
	case commas == "" && isPaired:
		commas = l.judgePairs(text, line)
	}
	for len(text) > 0 {
		end := pieceEnd(text, 0)
		if commas == capture.Decimal && end < len(text) {
			end = pieceEnd(text, end+1)
		}
		err := l.addEntry(text[:end], line)
		if err != nil {
			return err
		}
		text = text[min(end+1, len(text)):]
	}
	return nil
}

func pieceEnd(text string, start int) int { return start + scan.CountDigits(text[start:]) }

// isThousands recognises the shape of "1,250,000".
func isThousands(text string) bool {
	for i, b := range text {
		if (b == ',') != ((len(text)-i)%4 == 0) {
			return false
		}
	}
	return true
}

// judgePairs returns the likelier reading, and sets a doubt if every second
// number is unlike the frames around it, as the digits after a decimal mark are.
func (l *listReader) judgePairs(text string, line int) capture.Commas {
	const enough = 400
	pieces := strings.SplitN(text, ",", enough+1)
	pieces = pieces[:min(len(pieces), enough)]
	pairs := len(pieces) / 2
	if pairs < 2 || slices.ContainsFunc(pieces, func(piece string) bool { return len(piece) == 0 }) {
		return capture.Separators
	}
	number := func(i int) float64 { return scan.FloatOf(pieces[i]) }
	typical := capture.Spread(pairs, func(i int) float64 { return number(2 * i) })[(pairs-1)/2]
	isTypical := func(i int) bool { return number(i) >= typical*0.75 && number(i) <= typical*1.25 }
	var steady, alike int
	sameLength, padded, varied := true, false, false
	for i := 0; i < len(pieces); i += 2 {
		fraction := pieces[i+1]
		if isTypical(i) {
			steady++
		}
		if isTypical(i + 1) {
			alike++
		}
		sameLength = sameLength && len(fraction) == len(pieces[1])
		padded = padded || len(fraction) > 1 && fraction[0] == '0'
		varied = varied || fraction != pieces[1]
	}
	oneDigit := sameLength && len(pieces[1]) == 1
	unlike := alike*2 < pairs && (steady*2 > pairs && (sameLength || pairs >= 4) || oneDigit && typical >= 10)
	if !unlike && !padded {
		return capture.Separators
	}
	if padded || oneDigit || varied && pairs >= 3 {
		l.suspectCommas(text, line, capture.Decimal, capture.Separators)
	} else {
		l.suspectCommas(text, line, capture.Separators, capture.Decimal)
	}
	return l.c.Reading.Commas
}

// suspectCommas takes the first of two ways to read a list's only line, and sets a doubt with both.
func (l *listReader) suspectCommas(text string, line int, both ...capture.Commas) {
	var readings []capture.Possible
	for _, commas := range both {
		choices := l.c.Choices
		choices.Commas = commas
		readings = append(readings, capture.Try(string(commas), commas.Name(), choices, func(b *capture.Builder) error {
			again := listReader{c: &file{b}, h: l.h}
			if err := again.addLine(text, line); err != nil {
				return err
			}
			return again.finish()
		}))
	}
	l.c.Reading.Commas = both[0]
	l.c.Suspect(capture.AboutCommas, words.New("doubt.commas"), readings...)
}

// checkCommas looks at a whole list for decimal commas that may be separators.
func (l *listReader) checkCommas() error {
	c, m := l.c, &l.marks
	switch {
	case c.Choices.Commas != "" || c.Reading.Commas != "":
	case l.counted >= 3 && l.counted == len(l.Values) && l.origin <= 1:
		return c.Ask(capture.AboutCommas, m.CommaLine, words.Error("unreadable.numbered", "text", m.CommaText))
	case len(l.Values) == 1 && m.Commas == 1:
		l.suspectCommas(l.Written[0], m.CommaLine, capture.Decimal, capture.Separators)
	}
	return nil
}
