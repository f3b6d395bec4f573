// Package plainjson writes and reads the JSON of plain structs. It stands in for
// encoding/json, which would add a second to a figure's download on a slow link.
//
// It differs from that package in these ways:
//   - A field with no tag is named with a lower-case first letter.
//   - A time.Duration is written in milliseconds, and any other fmt.Stringer as its text.
//   - A nil slice is written as [], what a nil pointer would hold is left out, and NaN is null.
package plainjson

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// A Field is one member of a struct's JSON.
type Field struct {
	reflect.StructField
	Key string
	// Optional fields are left out while they are zero.
	Optional bool
	// Part is the embedded pointer that it lies behind, or nil.
	Part reflect.Type
}

// known saves working out the same types again on every refresh of the page.
var known sync.Map

// Fields lists the members of a struct, with those of embedded structs. A
// later field takes the place of an earlier one with the same key.
func Fields(t reflect.Type) (fields []Field) {
	if cached, ok := known.Load(t); ok {
		return cached.([]Field)
	}
	add := func(f Field) {
		if at := slices.IndexFunc(fields, func(other Field) bool { return other.Key == f.Key }); at >= 0 {
			fields[at] = f
		} else {
			fields = append(fields, f)
		}
	}
	for i := range t.NumField() {
		f := t.Field(i)
		key, option, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case key == "-" || !f.IsExported():
		case f.Anonymous && key == "":
			embedded, part := f.Type, reflect.Type(nil)
			if embedded.Kind() == reflect.Pointer {
				embedded, part = f.Type.Elem(), f.Type.Elem()
			}
			for _, inner := range Fields(embedded) {
				inner.Index, inner.Part = append([]int{i}, inner.Index...), cmp.Or(part, inner.Part)
				add(inner)
			}
		default:
			key = cmp.Or(key, strings.ToLower(f.Name[:1])+f.Name[1:])
			add(Field{StructField: f, Key: key, Optional: option == "omitzero" || f.Type.Kind() == reflect.Pointer})
		}
	}
	known.Store(t, fields)
	return fields
}
