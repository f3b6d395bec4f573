//go:build !js

package rules_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/loop"
)

// sources returns the text of the files with these endings, by path, leaving out tests.
func sources(t *testing.T, endings ...string) map[string]string {
	t.Helper()
	files := map[string]string{}
	for _, folder := range []string{"bench", "cmd", "examples", "internal", "sim", "timestep", "web/src", "web/pages"} {
		err := fs.WalkDir(os.DirFS(root), folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !slices.Contains(endings, filepath.Ext(path)) || strings.HasSuffix(path, "_test.go") {
				return err
			}
			text, err := os.ReadFile(filepath.Join(root, path))
			files[path] = string(text)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// eachNode visits all the Go source. where is the node's file and line.
func eachNode(t *testing.T, visit func(node ast.Node, where token.Position)) {
	t.Helper()
	positions := token.NewFileSet()
	for path, text := range sources(t, ".go") {
		file, err := parser.ParseFile(positions, path, text, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			visit(node, positions.Position(node.Pos()))
		}
	}
}

func literal(node ast.Node) (text string, ok bool) {
	if lit, isLiteral := node.(*ast.BasicLit); isLiteral && lit.Kind == token.STRING {
		text, err := strconv.Unquote(lit.Value)
		return text, err == nil
	}
	return "", false
}

func TestOnlyItsOwnPackageGoesByALoopsName(t *testing.T) {
	eachNode(t, func(node ast.Node, where token.Position) {
		if text, _ := literal(node); loop.Find(text) != nil && !within(where.Filename, "internal/core/loop") {
			t.Errorf("%v names the loop %s; have its Kind declare what is needed", where, text)
		}
	})
}

func TestNoAssignmentHidesInAHeader(t *testing.T) {
	eachNode(t, func(node ast.Node, where token.Position) {
		var header ast.Stmt
		switch n := node.(type) {
		case *ast.IfStmt:
			header = n.Init
		case *ast.SwitchStmt:
			header = n.Init
		}
		if assignment, ok := header.(*ast.AssignStmt); header != nil && (!ok || assignment.Tok != token.DEFINE) {
			t.Errorf("%v: give that statement a line of its own", where)
		}
	})
}
