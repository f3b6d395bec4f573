// Package plainjson writes and reads the JSON of plain structs. It stands in for
// encoding/json, which would take the light program over its download budget.
//
// It differs from that package in these ways:
//   - A field with no tag is named with a lower-case first letter.
//   - A time.Duration is written in milliseconds, and any other fmt.Stringer as its text.
//   - A nil slice is written as [], a field with a nil pointer is left out, and NaN is null.
package plainjson

import (
	"cmp"
	"reflect"
	"strings"
	"sync"
)

// A Field is one member of a struct's JSON.
type Field struct {
	reflect.StructField
	Key string
	// Optional fields are left out while they are zero.
	Optional bool
}

// known saves working out the same types again on every refresh of the page.
var known sync.Map

// Fields lists the members of a struct, with those of embedded structs.
func Fields(t reflect.Type) (fields []Field) {
	if cached, ok := known.Load(t); ok {
		return cached.([]Field)
	}
	for i := range t.NumField() {
		f := t.Field(i)
		key, option, _ := strings.Cut(f.Tag.Get("json"), ",")
		switch {
		case key == "-" || !f.IsExported():
		case f.Anonymous && key == "":
			for _, inner := range Fields(f.Type) {
				inner.Index = append([]int{i}, inner.Index...)
				fields = append(fields, inner)
			}
		default:
			key = cmp.Or(key, strings.ToLower(f.Name[:1])+f.Name[1:])
			fields = append(fields, Field{f, key, option == "omitzero" || f.Type.Kind() == reflect.Pointer})
		}
	}
	known.Store(t, fields)
	return fields
}
