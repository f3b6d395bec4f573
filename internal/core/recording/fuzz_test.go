package recording_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/recording"
)

func FuzzParse(f *testing.F) {
	for _, text := range append(texts(), "", "r1-", "r2-a", sampleText[:30], sampleText+"&") {
		f.Add(text)
	}
	f.Fuzz(checkParse)
}

// FuzzEvents gets past the checksum, which FuzzParse almost never does.
func FuzzEvents(f *testing.F) {
	f.Add(uint16(50), []byte{0x06, 10, 0x96, 0x65, 19, 0xac, 0x02, 0x27})
	f.Add(uint16(1), []byte{0x45, 0, 0xff, 0xff, 0xff, 0x7f, 1})
	f.Fuzz(func(t *testing.T, steps uint16, events []byte) { checkParse(t, forge(uint64(steps), events)) })
}

// checkParse requires that a text is refused, or is fit for a link and holds a
// flight that can be recorded again.
func checkParse(t *testing.T, text string) {
	rec, err := recording.Parse(text)
	if (rec == nil) == (err == nil) {
		t.Fatalf("got %+v and error %v", rec, err)
	}
	if err != nil {
		return
	}
	if strings.Trim(strings.ToLower(strings.TrimSpace(text)), "abcdefghijklmnopqrstuvwxyz01234567-") != "" {
		t.Fatalf("accepted %q", text)
	}
	flight := replay(t, rec)
	r := record(flight, rec.Hash)
	if again := replay(t, parse(t, r.Text())); !slices.Equal(again, flight[:r.Steps()]) {
		t.Fatalf("%+v changed when recorded again", rec)
	}
}
