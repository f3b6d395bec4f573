package main

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/steplab/steplab/internal/core/setting"
)

// version is package.json's, which go:embed cannot reach from here. `npm version` writes the copy, so that even a plain
// `go install` has it.
//
//go:embed version.txt
var version string

func printVersion(args []string, c console) error {
	if len(args) > 0 {
		return fmt.Errorf("unexpected argument %s; --version takes none", setting.Quote(args[0]))
	}
	_, err := fmt.Fprintln(c.out, "steplab", strings.TrimSpace(version))
	return err
}
