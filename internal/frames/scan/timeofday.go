package scan

import "strings"

// IsTimeOfDay reports whether TimeOfDay finds one.
func IsTimeOfDay(text string) bool {
	_, ok := TimeOfDay(text)
	return ok
}

// TimeOfDay finds the likes of 10:00:01.5 in text, and returns it in seconds.
func TimeOfDay(text string) (float64, bool) {
	start := strings.IndexByte(text, ':')
	for start > 0 && IsDigit(text[start-1]) {
		start--
	}
	value, length := TimeOfDayAt(text[max(start, 0):])
	return value, length > 0
}

// TimeOfDayAt reads the one that text starts with. Its length is 0 if there is none.
func TimeOfDayAt(text string) (value float64, length int) {
	for part := range 3 {
		digits := CountDigits(text[length:])
		end := length + digits
		if digits == 0 || digits > 2 || part < 2 && (end == len(text) || text[end] != ':') {
			return 0, 0
		}
		value, length = value*60+FloatOf(text[length:end]), end+1
	}
	if length < len(text) && IsDigit(text[length]) && (text[length-1] == '.' || text[length-1] == ',') {
		end := length + CountDigits(text[length:])
		return value + FloatOf(text[length-1:end]), end
	}
	return value, length - 1
}
