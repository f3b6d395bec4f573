package capture

import (
	"bytes"
	"slices"
)

// addLine reads a whole list that is written on one line.
func (l *listReader) addLine(text []byte, line int) error {
	l.wideLine = line
	if len(l.values) > 0 {
		return severalColumns(line)
	}
	c, bare := l.c, entry(text)
	c.Reading.Commas = c.choices.Commas
	if len(bytes.TrimLeft(bare, "0123456789,")) == 0 {
		return l.addDigitsAndCommas(bare, line)
	}
	for number := range entries(text, c.choices.Commas) {
		err := l.addEntry(number, line)
		if err != nil {
			return err
		}
	}
	m := &l.marks
	partedByCommas := bytes.Count(bytes.TrimRight(text, ", \t"), []byte{','}) > m.commas
	switch {
	case m.commas == 0 && partedByCommas:
		return c.refuseDecimalCommas()
	case m.wholes > 0 && partedByCommas && c.choices.Commas == "":
		return c.askf(aboutCommas, line, "%s is ambiguous, since commas also part the numbers: it is one number or two", m.commaText)
	}
	return nil
}

// addDigitsAndCommas reads a line such as 16,7,16,6, in which every other comma may be a decimal mark.
func (l *listReader) addDigitsAndCommas(text []byte, line int) error {
	c := l.c
	commas, isPaired := c.choices.Commas, bytes.Count(text, []byte{','})%2 == 1
	switch {
	case commas == Decimal && !isPaired:
		return lineErrorf(line, `%s has an odd count of numbers, so its commas can only be "separators"`, quote(text))
	case commas == "" && isThousands(text):
		return c.askf(aboutCommas, line, "%s is ambiguous: its commas may group thousands, or stand between frames", quote(text))
	case commas == "" && isPaired:
		commas = l.judgePairs(text)
	}
	for len(text) > 0 {
		end := pieceEnd(text, 0)
		if commas == Decimal && end < len(text) {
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

func pieceEnd(text []byte, start int) int { return start + countDigits(text[start:]) }

// isThousands recognises the shape of "1,250,000".
func isThousands(text []byte) bool {
	for i, b := range text {
		if (b == ',') != ((len(text)-i)%4 == 0) {
			return false
		}
	}
	return true
}

// judgePairs returns the likelier reading, and sets a doubt if every second
// number is unlike the frames around it, as the digits after a decimal mark are.
func (l *listReader) judgePairs(text []byte) Commas {
	const enough = 400
	pieces := bytes.SplitN(text, []byte{','}, enough+1)
	pieces = pieces[:min(len(pieces), enough)]
	pairs := len(pieces) / 2
	if pairs < 2 || slices.ContainsFunc(pieces, func(piece []byte) bool { return len(piece) == 0 }) {
		return Separators
	}
	number := func(i int) float64 { return newDecimal(pieces[i], nil, 0).float() }
	typical := spread(pairs, func(i int) float64 { return number(2 * i) })[(pairs-1)/2]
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
		varied = varied || !bytes.Equal(fraction, pieces[1])
	}
	oneDigit := sameLength && len(pieces[1]) == 1
	unlike := alike*2 < pairs && (steady*2 > pairs && (sameLength || pairs >= 4) || oneDigit && typical >= 10)
	if !unlike && !padded {
		return Separators
	}
	const doubt = "Commas were read as %s (%s). They may be %s (%s)."
	asDecimals := printable(string(slices.Concat(pieces[0], []byte("."), pieces[1], []byte(", "), pieces[2], []byte("."), pieces[3])), 48) + " …"
	asWholes := printable(string(bytes.Join(pieces[:4], []byte(", "))), 48) + " …"
	if padded || oneDigit || varied && pairs >= 3 {
		l.c.Reading.Commas = Decimal
		l.c.doubtf(aboutCommas, doubt, "decimal marks", asDecimals, "separators", asWholes)
	} else {
		l.c.Reading.Commas = Separators
		l.c.doubtf(aboutCommas, doubt, "separators", asWholes, "decimal marks", asDecimals)
	}
	return l.c.Reading.Commas
}

// checkCommas looks at a whole list for decimal commas that may be separators.
func (l *listReader) checkCommas() error {
	c, m := l.c, &l.marks
	switch {
	case c.choices.Commas != "" || c.Reading.Commas != "":
	case l.counted >= 3 && l.counted == len(l.values) && l.origin <= 1:
		return c.askf(aboutCommas, m.commaLine, "%s is ambiguous: the comma may be a decimal mark, or stand between a frame's number and its time", m.commaText)
	case len(l.values) == 1 && m.commas == 1:
		c.Reading.Commas = Decimal
		c.doubtf(aboutCommas, "The comma in %s was read as a decimal mark, which gives one frame. It may be a separator, which gives two.", m.commaText)
	}
	return nil
}
