package plainjson

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Read fills what into points at. A key with no field, or a value of the wrong
// kind, is an error. A null leaves its field as it is.
func Read(text string, into any) error {
	r := reader{text}
	if !r.value(reflect.ValueOf(into).Elem()) || strings.TrimSpace(r.rest) != "" {
		return errors.New("unexpected JSON before " + strconv.Quote(r.rest[:min(len(r.rest), 30)]))
	}
	return nil
}

// A reader's methods report whether they found what they were looking for.
type reader struct{ rest string }

func (r *reader) take(token string) (ok bool) {
	r.rest, ok = strings.CutPrefix(strings.TrimSpace(r.rest), token)
	return ok
}

func (r *reader) value(v reflect.Value) bool {
	if r.take("null") {
		return true
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return r.value(v.Elem())
	case reflect.Bool:
		v.SetBool(r.take("true"))
		return v.Bool() || r.take("false")
	case reflect.String:
		text, ok := r.text()
		v.SetString(text)
		return ok
	case reflect.Slice:
		return r.items("[", "]", func() bool {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			return r.value(v.Index(v.Len() - 1))
		})
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		return r.items("{", "}", func() bool { return r.entry(v) })
	case reflect.Struct:
		return r.items("{", "}", func() bool { return r.field(v) })
	}
	return r.number(v)
}

func (r *reader) items(open, closing string, item func() bool) bool {
	ok := r.take(open)
	for first := true; ok && !r.take(closing); first = false {
		ok = (first || r.take(",")) && item()
	}
	return ok
}

func (r *reader) entry(of reflect.Value) bool {
	key, ok := r.text()
	value := reflect.New(of.Type().Elem()).Elem()
	ok = ok && r.take(":") && r.value(value)
	of.SetMapIndex(reflect.ValueOf(key), value)
	return ok
}

func (r *reader) field(of reflect.Value) bool {
	key, ok := r.text()
	fields := Fields(of.Type())
	i := slices.IndexFunc(fields, func(f Field) bool { return f.Key == key })
	return ok && i >= 0 && r.take(":") && r.value(of.FieldByIndex(fields[i].Index))
}

func (r *reader) number(v reflect.Value) bool {
	rest := strings.TrimLeft(r.rest, "+-.0123456789Ee")
	n, err := strconv.ParseFloat(r.rest[:len(r.rest)-len(rest)], 64)
	r.rest = rest
	if v.CanInt() {
		v.SetInt(int64(min(max(n, -1<<53), 1<<53)))
	} else {
		v.SetFloat(n)
	}
	return err == nil
}

// text works in UTF-16, because an escape may hold half of a character.
func (r *reader) text() (string, bool) {
	var units []uint16
	for ok := r.take(`"`); ok && r.rest != ""; {
		switch {
		case r.rest[0] == '"':
			r.rest = r.rest[1:]
			return string(utf16.Decode(units)), true
		case strings.HasPrefix(r.rest, `\u`) && len(r.rest) >= 6:
			unit, err := strconv.ParseUint(r.rest[2:6], 16, 16)
			units, r.rest, ok = append(units, uint16(unit)), r.rest[6:], err == nil
		case strings.HasPrefix(r.rest, `\/`):
			r.rest = r.rest[1:]
		default:
			char, _, rest, err := strconv.UnquoteChar(r.rest, '"')
			units, r.rest, ok = utf16.AppendRune(units, char), rest, err == nil
		}
	}
	return "", false
}
