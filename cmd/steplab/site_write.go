package main

import (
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
  steplab site --out FOLDER

  --out FOLDER  a new or empty folder, or an earlier copy of the site to update
`

func writeSite(args []string, c console) error {
	flags := flag.NewFlagSet("site", flag.ContinueOnError)
	out := flags.String("out", "", "")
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
	if err := prepareFolder(*out); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	names, err := publicFiles(site)
	if err != nil {
		return failure{err}
	}
	for _, name := range names {
		if err := copyFile(site, name, *out); err != nil {
			return failure{err}
		}
	}
	fmt.Fprintf(c.out, "Wrote %d files to %s. Upload the whole folder.\n", len(names), oneLine(*out))
	return nil
}

// prepareFolder makes the folder if need be. It refuses one where the site's index.html could replace somebody's own.
func prepareFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	visible := slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name()[0] != '.' })
	earlierCopy := isPublic(folder(dir), "steplab.js") && isPublic(folder(dir), "embed.html")
	if visible && !earlierCopy {
		return fmt.Errorf("%s holds other files; give the site a folder of its own, such as %s", dir, filepath.Join(dir, "steplab"))
	}
	return nil
}

// publicFiles lists the pages last, so that a folder which is being served never has a page without its files.
func publicFiles(site fs.FS) ([]string, error) {
	var files, pages []string
	err := fs.WalkDir(site, ".", func(name string, _ fs.DirEntry, err error) error {
		switch {
		case err != nil || !isPublic(site, name):
		case path.Ext(name) == ".html":
			pages = append(pages, name)
		default:
			files = append(files, name)
		}
		return err
	})
	return append(files, pages...), err
}

func copyFile(site fs.FS, name, dir string) error {
	content, err := fs.ReadFile(site, name)
	if err != nil {
		return err
	}
	target := filepath.Join(dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	return os.WriteFile(target, content, 0o644)
}
