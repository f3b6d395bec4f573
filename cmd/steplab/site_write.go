package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
)

const siteUsage = `Writes the site's files, for any static host.

Usage:
  steplab site --out FOLDER [--force]

  --out FOLDER  a new or empty folder, or an earlier copy of the site to update
  --force       replace files even if Steplab did not write them, or they were changed since
`

func writeSite(args []string, c console) error {
	flags := flag.NewFlagSet("site", flag.ContinueOnError)
	out, force := flags.String("out", "", ""), flags.Bool("force", false, "")
	if err := parseFlags(flags, args, c, func() string { return siteUsage }); err != nil {
		return err
	}
	if *out == "" {
		return errors.New("name the folder to write with --out, as in steplab site --out blog/steplab")
	}
	site, err := ownSite()
	if err != nil {
		return err
	}
	files, err := publicFiles(site)
	if err != nil {
		return failure{err}
	}
	if err := os.MkdirAll(*out, 0o755); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	written := readRecord(*out).with(files)
	if !*force {
		if err := cmp.Or(checkFolder(*out), written.check(*out, files)); err != nil {
			return fmt.Errorf("--out: %w", err)
		}
	}
	// The record comes first, so that it also covers a run that is cut short.
	for _, file := range append([]siteFile{written.file()}, files...) {
		if err := file.write(*out); err != nil {
			return failure{err}
		}
	}
	fmt.Fprintf(c.out, "Wrote %d files to %s. Upload the whole folder.\n", len(files), oneLine(*out))
	return nil
}

// checkFolder refuses a folder that belongs to something else.
func checkFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	visible := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name()[0] != '.' })
	earlierCopy := readRecord(dir) != nil || (isPublic(folder(dir), "steplab.js") && isPublic(folder(dir), "embed.html"))
	if visible && !earlierCopy {
		return fmt.Errorf("%s holds other files; give the site a folder of its own, such as %s", dir, filepath.Join(dir, "steplab"))
	}
	return nil
}

// A siteFile is named as in an address, from the site's folder.
type siteFile struct {
	name    string
	content []byte
}

// publicFiles lists the pages last, so that a folder which is being served never has a page without its files.
func publicFiles(site fs.FS) ([]siteFile, error) {
	var files, pages []siteFile
	err := fs.WalkDir(site, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !isPublic(site, name) {
			return err
		}
		content, err := fs.ReadFile(site, name)
		if path.Ext(name) == ".html" {
			pages = append(pages, siteFile{name, content})
		} else {
			files = append(files, siteFile{name, content})
		}
		return err
	})
	return append(files, pages...), err
}

func (f siteFile) in(dir string) string { return filepath.Join(dir, filepath.FromSlash(f.name)) }

func (f siteFile) write(dir string) error {
	if err := os.MkdirAll(filepath.Dir(f.in(dir)), 0o755); err != nil {
		return err
	}
	return save(f.in(dir), f.content)
}
