package plainjson

import (
	"encoding/hex"
	"fmt"
	"io"
	"iter"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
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

// A List makes its items while it is written, so that they need not be kept. All that
// comes before it has gone out by then, and what comes after it is read afterwards.
type List iter.Seq[any]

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
	case v.Type().Implements(reflect.TypeFor[fmt.Stringer]()):
		w.text(v.Interface().(fmt.Stringer).String())
	case v.Kind() == reflect.String:
		w.text(v.String())
	case v.Kind() == reflect.Bool:
		w.buffer = strconv.AppendBool(w.buffer, v.Bool())
	case v.CanInt():
		w.buffer = strconv.AppendInt(w.buffer, v.Int(), 10)
	case v.CanFloat():
		w.float(v.Float())
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		w.list(func(yield func(reflect.Value) bool) {
			for i := range v.Len() {
				if !yield(v.Index(i)) {
					return
				}
			}
		})
	case v.Kind() == reflect.Func:
		w.flush()
		w.list(func(yield func(reflect.Value) bool) {
			v.Interface().(List)(func(item any) bool { return yield(reflect.ValueOf(item)) })
		})
	default:
		w.object(v)
	}
}

func (w *writer) list(items iter.Seq[reflect.Value]) {
	if w.err != nil {
		return
	}
	w.buffer = append(w.buffer, '[')
	comma := ""
	for item := range items {
		w.buffer, comma = append(w.buffer, comma...), ","
		w.value(item)
		if len(w.buffer) > 64<<10 {
			w.flush()
		}
		if w.err != nil {
			break
		}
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
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		for _, key := range keys {
			member(key.String(), v.MapIndex(key))
		}
	} else {
		for _, f := range Fields(v.Type()) {
			if value, err := v.FieldByIndexErr(f.Index); err == nil && (!f.Optional || !value.IsZero()) {
				member(f.Key, value)
			}
		}
	}
	w.buffer = append(w.buffer, '}')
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
