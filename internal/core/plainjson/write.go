package plainjson

import (
	"encoding/hex"
	"io"
	"math"
	"reflect"
	"strconv"
	"time"
	"unicode/utf8"
)

// Write writes a value as one line of JSON. A long list goes out a part at a time.
func Write(out io.Writer, value any) error {
	w := writer{out: out}
	w.value(reflect.ValueOf(value))
	w.buffer = append(w.buffer, '\n')
	w.flush()
	return w.err
}

// stringer is fmt.Stringer. Using fmt would add a tenth to the light program.
type stringer interface{ String() string }

type writer struct {
	out    io.Writer
	buffer []byte
	err    error
}

func (w *writer) flush() {
	if w.err == nil {
		_, w.err = w.out.Write(w.buffer)
	}
	w.buffer = w.buffer[:0]
}

func (w *writer) value(v reflect.Value) {
	v = reflect.Indirect(v)
	switch {
	case v.Type() == reflect.TypeFor[time.Duration]():
		w.float(float64(v.Int()) / 1e6)
	case v.Type().Implements(reflect.TypeFor[stringer]()):
		w.text(v.Interface().(stringer).String())
	case v.Kind() == reflect.String:
		w.text(v.String())
	case v.Kind() == reflect.Bool:
		w.buffer = strconv.AppendBool(w.buffer, v.Bool())
	case v.CanInt():
		w.buffer = strconv.AppendInt(w.buffer, v.Int(), 10)
	case v.CanFloat():
		w.float(v.Float())
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		w.list(v)
	default:
		w.object(v)
	}
}

func (w *writer) list(v reflect.Value) {
	w.buffer = append(w.buffer, '[')
	for i := range v.Len() {
		if i > 0 {
			w.buffer = append(w.buffer, ',')
		}
		if len(w.buffer) > 64<<10 {
			w.flush()
		}
		w.value(v.Index(i))
	}
	w.buffer = append(w.buffer, ']')
}

func (w *writer) object(v reflect.Value) {
	w.buffer = append(w.buffer, '{')
	comma := ""
	member := func(key string, value reflect.Value) {
		w.buffer, comma = append(w.buffer, comma...), ","
		w.text(key)
		w.buffer = append(w.buffer, ':')
		w.value(value)
	}
	if v.Kind() == reflect.Map {
		for _, key := range sortedKeys(v) {
			member(key.String(), v.MapIndex(key))
		}
	} else {
		for _, f := range Fields(v.Type()) {
			if value := v.FieldByIndex(f.Index); !f.Optional || !value.IsZero() {
				member(f.Key, value)
			}
		}
	}
	w.buffer = append(w.buffer, '}')
}

// sortedKeys sorts by insertion. The maps are small, and slices.SortFunc would add
// a copy of itself for this type to the light program.
func sortedKeys(m reflect.Value) []reflect.Value {
	keys := m.MapKeys()
	for sorted := range keys {
		for i := sorted; i > 0 && keys[i].String() < keys[i-1].String(); i-- {
			keys[i], keys[i-1] = keys[i-1], keys[i]
		}
	}
	return keys
}

func (w *writer) float(n float64) {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		w.buffer = append(w.buffer, "null"...)
		return
	}
	w.buffer = strconv.AppendFloat(w.buffer, n, 'f', -1, 64)
}

func (w *writer) text(s string) {
	w.buffer = append(w.buffer, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			w.buffer = append(w.buffer, '\\', byte(r))
		case r < ' ' || r == 0x7f:
			w.buffer = hex.AppendEncode(append(w.buffer, `\u00`...), []byte{byte(r)})
		default:
			w.buffer = utf8.AppendRune(w.buffer, r)
		}
	}
	w.buffer = append(w.buffer, '"')
}
