package recording_test

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/sim"
)

func refused(t *testing.T, text string, causes ...string) {
	t.Helper()
	rec, err := recording.Parse(text)
	if rec != nil || err == nil || !slices.ContainsFunc(causes, func(c string) bool { return strings.Contains(err.Error(), c) }) {
		t.Errorf("%.100q: got %+v and error %v, want %q", text, rec, err, causes)
	}
}

// texts returns recordings that end at every position in a base-32 group.
func texts() []string {
	all := []string{sampleText}
	for presses := range 6 {
		all = append(all, record(slices.Repeat([]sim.Input{{Action: true}}, presses), 7).Text())
	}
	return all
}

func TestARecordingCutAnywhereIsTruncated(t *testing.T) {
	for _, text := range texts() {
		for n := 1; n < len(text); n++ {
			refused(t, text[:n], "truncated")
		}
	}
}

func TestAnyChangedCharacterIsRefused(t *testing.T) {
	for _, text := range texts() {
		for i := len("r1-"); i < len(text); i++ {
			for _, c := range "abcdefghijklmnopqrstuvwxyz234567" {
				// A length that has grown cannot be told from a text that has shrunk.
				if changed := text[:i] + string(c) + text[i+1:]; changed != text {
					refused(t, changed, "damaged", "truncated")
				}
			}
		}
	}
}

func TestAnyStrayCharacterIsDamage(t *testing.T) {
	for _, text := range texts() {
		for _, stray := range []string{".", ")", "&", "=", "0", "é", "\n", " "} {
			refused(t, text[:20]+stray+text[20:], "damaged")
		}
		for _, stray := range []string{".", ")", "&", "=", "0", "é", "a", "aa", "aaaaaaaa"} {
			refused(t, text+stray, "damaged")
		}
	}
}

func TestOtherTextsAreRefusedByName(t *testing.T) {
	for _, text := range []string{"r2" + sampleText[2:], "r10-", "r2-" + strings.Repeat("!", 2*recording.MaxLength)} {
		refused(t, text, "newer version")
	}
	for _, text := range []string{"", "hello", "r0-aaaa", "r-1", "rx-aaaa", sampleText[1:], sampleText[3:]} {
		refused(t, text, "not a recording")
	}
	refused(t, sampleText+strings.Repeat("a", recording.MaxLength), "too long")
}

// forge wraps any events in a sound header and checksum, as contributing/stored-formats.md describes them.
func forge(steps uint64, events []byte) string {
	b := binary.AppendUvarint([]byte("\x05drone\x011\x0220"), steps)
	b = binary.LittleEndian.AppendUint64(b, 7)
	b = append(binary.AppendUvarint(b, uint64(len(events))), events...)
	b = binary.LittleEndian.AppendUint32(b, crc32.ChecksumIEEE(b))
	return "r1-" + strings.TrimRight(base32.StdEncoding.EncodeToString(b), "=")
}

func TestAGoodChecksumDoesNotExcuseImpossibleEvents(t *testing.T) {
	if rec := parse(t, forge(10, []byte{0x06, 9})); len(rec.Events) != 1 || rec.Events[0] != (recording.Event{Step: 9, Input: sim.Input{X: 1}}) {
		t.Fatalf("a sound forgery reads as %+v", rec)
	}
	refused(t, forge(recording.MaxSteps+1, nil), "damaged")
	for name, events := range map[string][]byte{
		"after the end":   {0x06, 10},
		"a huge gap":      binary.AppendUvarint([]byte{0x06}, 1<<63),
		"two in one step": {0x06, 3, 0x04, 0},
		"x of 2":          {0x07, 1},
		"y of 2":          {0x0d, 1},
		"no gap":          {0x06},
		"half a move":     {0x46, 1, 2},
	} {
		t.Run(name, func(t *testing.T) { refused(t, forge(10, events), "damaged") })
	}
}
