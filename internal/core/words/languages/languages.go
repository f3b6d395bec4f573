// Package languages holds the translated catalogues, for the command. The page
// downloads the one that it needs, so the browser's programs do not import this.
package languages

import (
	"embed"

	"github.com/steplab/steplab/internal/core/words"
)

//go:embed *.json
var files embed.FS

// Of returns the catalogue for one of words.Languages. That for English is empty.
func Of(language string) words.Catalogue {
	json, err := files.ReadFile(language + ".json")
	if err != nil {
		return nil
	}
	return words.MustRead(string(json))
}
