package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const homePage = "index.html"

// siteZip is the site inside the program. It is empty without site_embedded.go.
var siteZip string

// ownSite returns the site that came with the program. The one inside it comes first, so that a folder which happens to
// be called "site" cannot take its place.
func ownSite() (fs.FS, error) {
	if siteZip != "" {
		site, err := zip.NewReader(strings.NewReader(siteZip), int64(len(siteZip)))
		if err != nil {
			return nil, failure{fmt.Errorf("the site inside this program is damaged: %w", err)}
		}
		return site, nil
	}
	dir := besideProgram("site")
	if !isPublic(folder(dir), homePage) {
		return nil, fmt.Errorf("this copy has no site inside it, as go install cannot build one, and there is none in %s; "+
			"use a release's binary, or run make install in a clone, or unzip steplab-site.zip and use steplab serve --dir FOLDER", dir)
	}
	return folder(dir), nil
}

// givenSite returns the site in the folder that --dir names.
func givenSite(dir string) (fs.FS, error) {
	if dir == "" {
		return nil, errors.New("no value given for --dir")
	}
	// A rebuild may replace the working directory itself, and then "." is the old one.
	absolute, err := filepath.Abs(dir)
	if err == nil {
		_, err = folder(absolute).Stat(homePage)
	}
	if err != nil {
		return nil, fmt.Errorf("no site in %s: %w", dir, err)
	}
	return folder(absolute), nil
}

func besideProgram(name string) string {
	program, err := os.Executable()
	if err != nil {
		return name
	}
	return filepath.Join(filepath.Dir(program), name)
}

// A folder is the files at a path. It looks the path up each time, since a rebuild puts a new folder there. It cannot
// follow a link out of itself.
type folder string

func (f folder) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.FS().Open(name)
}

// Stat does not open the file, which would wait for ever on a named pipe.
func (f folder) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return fs.Stat(root.FS(), name)
}

// isPublic says whether a name is an ordinary file of the site, and neither a dotfile nor inside one.
func isPublic(site fs.FS, name string) bool {
	info, err := fs.Stat(site, name)
	return err == nil && info.Mode().IsRegular() && !strings.Contains("/"+name, "/.")
}

func readPublic(site fs.FS, name string) ([]byte, error) {
	if !isPublic(site, name) {
		return nil, fs.ErrNotExist
	}
	return fs.ReadFile(site, name)
}
