package plainjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

type Inner struct {
	On bool `json:"on"`
}

// sample has only what encoding/json treats in the same way.
type sample struct {
	Inner
	Text   string            `json:"text"`
	Whole  int32             `json:"whole,omitzero"`
	Float  float64           `json:"float"`
	Maybe  *string           `json:"maybe,omitzero"`
	List   []Inner           `json:"list,omitzero"`
	Values map[string]string `json:"values,omitzero"`
}

func TestItAgreesWithEncodingJSON(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.Make[sample]().Draw(t, "value")
		if len(want.List) == 0 {
			want.List = nil
		}
		var ours bytes.Buffer
		var written, read sample
		theirs, err := json.MarshalIndent(want, "", " ")
		err = errors.Join(err, Write(&ours, want), json.Unmarshal(ours.Bytes(), &written), Read(string(theirs), &read))
		if err != nil || !reflect.DeepEqual(written, want) || !reflect.DeepEqual(read, want) {
			t.Fatalf("%v\nwrote %s\nread %+v from %s", err, &ours, read, theirs)
		}
	})
}

func TestWhereItDiffers(t *testing.T) {
	var out strings.Builder
	err := Write(&out, struct {
		LastFrame time.Duration
		Month     time.Month
		None      []int
		Absent    *int
		Hidden    int `json:"-"`
		Bad       float64
		Text      string
	}{LastFrame: 1500 * time.Microsecond, Month: time.May, Bad: math.NaN(), Text: "\x1b\xff"})
	if want := `{"lastFrame":1.5,"month":"May","none":[],"bad":null,"text":"\u001b` + "\ufffd\"}\n"; err != nil || out.String() != want {
		t.Errorf("got %s, %v", &out, err)
	}
}

func TestEscapes(t *testing.T) {
	var got string
	if err := Read(`"\ud83d\ude00 \ud83d \/\n\u0000"`, &got); err != nil || got != "😀 \ufffd /\n\x00" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBadInputIsAnError(t *testing.T) {
	for _, text := range []string{
		"", "{", "[]", `{"x": 1}`, `{"on": 1}`, `{"text": 1}`, `{"whole": "1"}`, `{"on": true,}`, `{"on" true}`, `{"text": "a`, `{"text": "\u12"}`, "{} {}", `{"list": [{} {}]}`,
	} {
		if err := Read(text, new(sample)); err == nil {
			t.Errorf("%s was read", text)
		}
	}
}

type pieces []int

func (p *pieces) Write(b []byte) (int, error) {
	*p = append(*p, len(b))
	return len(b), nil
}

func TestALongListGoesOutInPieces(t *testing.T) {
	var sizes pieces
	if err := Write(&sizes, make([]Inner, 50_000)); err != nil || len(sizes) < 5 || slices.Max(sizes) > 70_000 {
		t.Errorf("wrote %v, %v", sizes, err)
	}
}

func TestAMapIsWrittenInTheOrderOfItsKeys(t *testing.T) {
	var out strings.Builder
	err := Write(&out, map[string]int{"d": 6, "b": 4, "ab": 3, "": 0, "c": 5, "a": 2, "Z": 1})
	if want := `{"":0,"Z":1,"a":2,"ab":3,"b":4,"c":5,"d":6}` + "\n"; err != nil || out.String() != want {
		t.Errorf("got %s, error %v", &out, err)
	}
}

func TestPartsAndListsAreReadAsTheyAreWritten(t *testing.T) {
	type Part struct{ Late int }
	type Base struct{ Items, Other []int }
	var out strings.Builder
	var whole struct {
		Base
		Items List
		*Part
	}
	whole.Items = func(write func(any) bool) { _ = write(1) && write("two") }
	const without = `{"items":[1,"two"],"other":[]}` + "\n"
	if err := Write(&out, &whole); err != nil || out.String() != without {
		t.Errorf("got %s, %v", &out, err)
	}
	out.Reset()
	whole.Items = func(func(any) bool) { whole.Part = &Part{out.Len()} }
	if err := Write(&out, &whole); err != nil || out.String() != `{"items":[],"other":[],"late":9}`+"\n" {
		t.Errorf("got %s, %v", &out, err)
	}
}
