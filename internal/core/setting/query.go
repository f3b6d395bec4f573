package setting

import (
	"encoding/hex"
	"strconv"
	"strings"
)

// net/url would add 0.08 MB to the light program, which is all the room that it has, so this file escapes queries itself.

// Split cuts a query, such as Query returns, into pairs.
func Split(query string) (pairs []Pair) {
	for part := range strings.SplitSeq(query, "&") {
		if key, value, ok := strings.Cut(part, "="); ok {
			pairs = append(pairs, Pair{key, unescape(value)})
		}
	}
	return pairs
}

// Join is the reverse of Split.
func Join(pairs []Pair) string {
	parts := make([]string, len(pairs))
	for i, p := range pairs {
		parts[i] = p.Key + "=" + escape(p.Value)
	}
	return strings.Join(parts, "&")
}

func escape(value string) string {
	var escaped []byte
	for _, b := range []byte(value) {
		if letter := b | 0x20; (letter >= 'a' && letter <= 'z') || strings.IndexByte("0123456789.,-", b) >= 0 {
			escaped = append(escaped, b)
		} else {
			escaped = append(escaped, "%"+strings.ToUpper(hex.EncodeToString([]byte{b}))...)
		}
	}
	return string(escaped)
}

// unescape leaves alone a percent sign that starts no escape, as in hitch=2%.
func unescape(value string) string {
	pieces := strings.Split(value, "%")
	for i, piece := range pieces[1:] {
		if b, err := strconv.ParseUint(piece[:min(len(piece), 2)], 16, 8); err == nil && len(piece) >= 2 {
			pieces[i+1] = string([]byte{byte(b)}) + piece[2:]
		} else {
			pieces[i+1] = "%" + piece
		}
	}
	return strings.Join(pieces, "")
}
