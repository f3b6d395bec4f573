package capture

import "strings"

// isTimeOfDay reports whether timeOfDay finds one.
func isTimeOfDay(text string) bool {
	_, ok := timeOfDay(text)
	return ok
}

// timeOfDay finds the likes of 10:00:01.5 in text, and returns it in seconds.
func timeOfDay(text string) (float64, bool) {
	start := strings.IndexByte(text, ':')
	for start > 0 && isDigit(text[start-1]) {
		start--
	}
	value, length := timeOfDayAt(text[max(start, 0):])
	return value, length > 0
}

// timeOfDayAt reads the one that text starts with. Its length is 0 if there is none.
func timeOfDayAt(text string) (value float64, length int) {
	for part := range 3 {
		digits := countDigits(text[length:])
		end := length + digits
		if digits == 0 || digits > 2 || part < 2 && (end == len(text) || text[end] != ':') {
			return 0, 0
		}
		value, length = value*60+floatOf(text[length:end]), end+1
	}
	if length < len(text) && isDigit(text[length]) && (text[length-1] == '.' || text[length-1] == ',') {
		end := length + countDigits(text[length:])
		return value + floatOf(text[length-1:end]), end
	}
	return value, length - 1
}
