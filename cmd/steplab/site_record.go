package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// recordName is the file that says what Steplab has written in a folder. steplab-copy keeps the same one.
const recordName = ".steplab-files"

// A record has a line for each file: its SHA-256, two spaces and its name.
type record []string

// line takes CRLF for LF, as git may have changed one for the other.
func (f siteFile) line() string {
	return fmt.Sprintf("%x  %s", sha256.Sum256(bytes.ReplaceAll(f.content, []byte("\r\n"), []byte("\n"))), f.name)
}

func readRecord(dir string) (r record) {
	text, _ := os.ReadFile(filepath.Join(dir, recordName)) // With none, no file is known to be Steplab's.
	for line := range strings.Lines(string(text)) {
		r = append(r, strings.TrimSpace(line))
	}
	return r
}

func (r record) with(files []siteFile) record {
	for _, f := range files {
		r = append(r, f.line())
	}
	slices.Sort(r)
	return slices.Compact(r)
}

func (r record) file() siteFile { return siteFile{recordName, []byte(strings.Join(r, "\n") + "\n")} }

// check refuses to let the files replace any that are not in the record.
func (r record) check(dir string, files []siteFile) error {
	var theirs []string
	for _, f := range files {
		present, err := os.ReadFile(f.in(dir))
		if !errors.Is(err, fs.ErrNotExist) && !slices.Contains(r, siteFile{f.name, present}.line()) {
			theirs = append(theirs, f.in(dir))
		}
	}
	if theirs != nil {
		return fmt.Errorf("nothing was written, as it would replace what may be your own work: %s; move that away, or add --force", strings.Join(theirs, ", "))
	}
	return nil
}
