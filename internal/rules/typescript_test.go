//go:build !js

package rules_test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"path"
	"reflect"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/figure/page"
)

// typeScript writes Go's types as plainjson reads and writes them.
type typeScript struct {
	strings.Builder
	declared map[string]reflect.Type
	// names holds those that are not Go's own, and comments the text to put above a type or a field.
	names, comments map[string]string
}

func newTypeScript() *typeScript {
	ts := &typeScript{declared: map[string]reflect.Type{}}
	ts.WriteString("// Made from the Go code by \"make format\": see internal/rules/generated_test.go. Do not edit.\n\n")
	return ts
}

// unions lists the values of the string types that have only a few.
var unions = map[reflect.Type]any{
	reflect.TypeFor[judge.Verdict]():    []judge.Verdict{judge.Steady, judge.Slow, judge.Spiral},
	reflect.TypeFor[finding.Severity](): []finding.Severity{finding.Note, finding.Poor, finding.Broken},
	reflect.TypeFor[finding.Health]():   []finding.Health{finding.Good, finding.Health(finding.Poor), finding.Health(finding.Broken)},
	reflect.TypeFor[check.Unit]():       check.Units,
	reflect.TypeFor[check.Symptom]():    check.Symptoms,
	reflect.TypeFor[finding.Edit]():     check.Edits,
	reflect.TypeFor[trace.Kind]():       trace.Kinds,
	reflect.TypeFor[trace.Form]():       trace.Forms,
	reflect.TypeFor[page.Key]():         page.Keys,
	reflect.TypeFor[setting.Part]():     setting.Parts,
}

// renamed has other names for the types that only their package tells apart.
var renamed = map[string]string{"trace.Point": "CodePoint", "trace.Kind": "PointKind", "check.Refusal": "GameRefusal", "check.Outcome": "TrialOutcome",
	"own.Frame": "OwnFrame", "own.Input": "OwnInput", "own.Script": "OwnScript"}

// name returns a type's TypeScript, and first declares any exported struct in it. part names
// the one embedded pointer that is set there, and comes from a field's tag, as in with:"InLane".
func (ts *typeScript) name(t reflect.Type, part string) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[command.None]():
		return "undefined"
	case kind == reflect.Pointer:
		return ts.name(t.Elem(), part)
	case unions[t] != nil:
		return ts.declare(t, "", func() string {
			return strings.ReplaceAll(strings.Trim(fmt.Sprintf("%q", unions[t]), "[]"), " ", " | ")
		})
	case reflect.Zero(t).CanInt(), reflect.Zero(t).CanFloat():
		return "number"
	case kind == reflect.String, t.Implements(reflect.TypeFor[fmt.Stringer]()):
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Slice, kind == reflect.Array:
		return ts.name(t.Elem(), part) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + ts.name(t.Elem(), part) + ">"
	case !token.IsExported(t.Name()):
		return ts.object(t, part)
	}
	return ts.declare(t, part, func() string { return ts.object(t, part) })
}

func (ts *typeScript) declare(t reflect.Type, part string, body func() string) string {
	name := cmp.Or(ts.names[t.Name()], renamed[t.String()], t.Name()+part)
	switch ts.declared[name] {
	case t:
	case nil:
		ts.declared[name] = t
		fmt.Fprintf(ts, "%sexport type %s = %s;\n", ts.comments[t.String()], name, body())
	default:
		panic(fmt.Sprintf("%v and %v would have one name in TypeScript", t, ts.declared[name]))
	}
	return name
}

func (ts *typeScript) object(t reflect.Type, part string) string {
	var members []string
	for _, f := range plainjson.Fields(t) {
		if f.Part != nil && f.Part.Name() != part {
			continue
		}
		if f.Optional {
			f.Key += "?"
		}
		owner := t
		for _, i := range f.Index[:len(f.Index)-1] {
			owner = cmp.Or(f.Part, owner.Field(i).Type)
		}
		members = append(members, ts.comments[owner.String()+"."+f.Name]+f.Key+": "+ts.name(f.Type, f.Tag.Get("with")))
	}
	return "{ " + strings.Join(members, "; ") + " }"
}

// docComments returns those of Go's types and fields as JSDoc, by names such as "report.Lane.Steps".
func docComments(t *testing.T) map[string]string {
	comments := map[string]string{}
	add := func(name string, doc *ast.CommentGroup) {
		if doc != nil {
			comments[name] = "\n/** " + strings.Join(strings.Fields(doc.Text()), " ") + " */\n"
		}
	}
	eachNode(t, func(node ast.Node, where token.Position) {
		declaration, _ := node.(*ast.GenDecl)
		if declaration == nil || declaration.Tok != token.TYPE {
			return
		}
		spec := declaration.Specs[0].(*ast.TypeSpec)
		name := path.Base(path.Dir(where.Filename)) + "." + spec.Name.Name
		add(name, declaration.Doc)
		if fields, isStruct := spec.Type.(*ast.StructType); isStruct {
			for _, field := range fields.Fields.List {
				if field.Names != nil {
					add(name+"."+field.Names[0].Name, field.Doc)
				}
			}
		}
	})
	return comments
}
