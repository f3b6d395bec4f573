package format

import (
	"compress/gzip"
	"encoding/binary"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/steplab/steplab/internal/frames/capture"
)

const utf8Mark = "\ufeff"

func toUTF16(order binary.AppendByteOrder, mark string) func(string) string {
	return func(file string) string {
		var out []byte
		for _, u := range utf16.Encode([]rune(mark + file)) {
			out = order.AppendUint16(out, u)
		}
		return string(out)
	}
}

func gzipped(file string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(file)) // A Builder never fails.
	_ = w.Close()
	return out.String()
}

func replace(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func decimalCommas(file string) string {
	return regexp.MustCompile(`\d[\d.]+`).ReplaceAllStringFunc(file, func(digits string) string {
		if strings.Count(digits, ".") > 1 {
			return digits // a version
		}
		return strings.Replace(digits, ".", ",", 1)
	})
}

func quoteAll(file string) string {
	return regexp.MustCompile(`[^,\n]+`).ReplaceAllStringFunc(file, func(cell string) string {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	})
}

// resaves are what editors, Windows and spreadsheets do to a file.
var resaves = map[string]func(string) string{
	"byte-order mark":       func(f string) string { return utf8Mark + f },
	"UTF-16 LE":             toUTF16(binary.LittleEndian, utf8Mark),
	"UTF-16 BE":             toUTF16(binary.BigEndian, utf8Mark),
	"gzip":                  gzipped,
	"CRLF":                  replace("\n", "\r\n"),
	"CR":                    replace("\n", "\r"),
	"no last line end":      func(f string) string { return strings.TrimSuffix(f, "\n") },
	"semicolons":            replace(",", ";"),
	"tabs":                  replace(",", "\t"),
	"decimal commas":        func(f string) string { return decimalCommas(replace(",", ";")(f)) },
	"quotes":                quoteAll,
	"quoted decimal commas": func(f string) string { return decimalCommas(quoteAll(f)) },
	"upper case":            strings.ToUpper,
	"lower case":            strings.ToLower,
	"padding":               replace(",", " , ", "\n", " \n "),
	"blank rows":            replace("\n", "\n\n , ,\n"),
	"empty last column":     replace("\n", ",\n"),
	"title":                 func(f string) string { return "Frame times\nMonday's run; level 3\n\n" + f },
	"separator hint":        func(f string) string { return "sep=,\n" + f },
	"Markdown fence":        func(f string) string { return "```csv\n" + f + "```\n" },
}

func TestResavedFilesReadTheSame(t *testing.T) {
	for _, s := range samples {
		for name, resave := range resaves {
			t.Run(s.name+"/"+name, func(t *testing.T) {
				c := mustRead(t, resave(s.file))
				wantFrames(t, &c.Streams[0], formatFrames)
				if c.Format != s.format || c.Skipped != 0 {
					t.Errorf("got %q with %d rows skipped", c.Format, c.Skipped)
				}
			})
		}
	}
}

func TestLineNumbersSurviveResaving(t *testing.T) {
	// Long enough that a CRLF and a surrogate pair fall across buffers.
	file := "Application,MsBetweenPresents\n" + strings.Repeat("😀.exe,16\n", 40_000)
	for _, name := range []string{"CRLF", "CR", "UTF-16 BE"} {
		if c := mustRead(t, resaves[name](file)); len(c.Streams) != 1 || c.Streams[0].Name != "😀.exe" {
			t.Errorf("%s: got %d streams, the first %q", name, len(c.Streams), c.Streams[0].Name)
		}
		_, err := Read(strings.NewReader(resaves[name](file+"g,-1\n")), capture.Choices{})
		wantError(t, err, "line 40002:")
	}
}

func TestChunkSizeDoesNotMatter(t *testing.T) {
	for _, s := range allSamples() {
		file := strings.Repeat("\r\n", 3000) + resaves["CRLF"](s.file)
		if s.file[0] == '{' || s.name == "edited JSON" || strings.Contains(s.file, "[") && strings.Contains(s.file, ", ") || s.file[0] == '[' {
			file = s.file
		}
		got, err := Read(iotest.DataErrReader(iotest.OneByteReader(strings.NewReader(file))), s.choices)
		if want := mustReadAs(t, file, s.choices); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", s.name, got, err, want)
		}
	}
}

func TestCuttingOffNeverInventsAFrame(t *testing.T) {
	for _, s := range samples {
		// A list's last line always counts.
		if s.format == "plain list" {
			continue
		}
		whole := mustRead(t, s.file).Streams[0].Frames
		lastRow := strings.LastIndexByte(s.file[:len(s.file)-1], '\n')
		for end := lastRow; end < len(s.file); end++ {
			got := mustRead(t, s.file[:end]).Streams[0].Frames
			if len(got) < len(whole)-1 || !slices.Equal(got, whole[:len(got)]) {
				t.Errorf("%s cut at %q: got %v of %v", s.name, s.file[lastRow:end], got, whole)
			}
		}
	}
}

func TestUTF16WithoutItsMarkIsRefusedByName(t *testing.T) {
	_, err := Read(strings.NewReader(toUTF16(binary.LittleEndian, "")("16\n17\n")), capture.Choices{})
	wantError(t, err, "UTF-16 with a byte-order mark")
}
