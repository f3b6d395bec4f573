package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// save writes a file. If that fails, whatever was there is left as it was.
func save(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() { // A device or a pipe has nothing to lose, and cannot be replaced.
		return os.WriteFile(path, content, 0o666)
	}
	next := filepath.Join(filepath.Dir(path), ".steplab-"+rand.Text())
	defer os.Remove(next)
	err = os.WriteFile(next, content, 0o666)
	if err == nil && old != nil {
		err = keepMode(path, next, old.Mode())
	}
	if err == nil {
		err = os.Rename(next, path)
	}
	if err != nil { // The reader never named the other file.
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	return nil
}

// keepMode gives a file's successor its permissions. A rename would replace even a file that may not be written.
func keepMode(path, next string, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	file.Close()
	return os.Chmod(next, mode.Perm())
}
