package main

import (
	"flag"
	"fmt"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/core/words/languages"
)

// parseSettings reads a command's own flags, and one for each setting. From then
// on, messages are in the language that was asked for.
func parseSettings(flags *flag.FlagSet, args []string, c console, help func() string) (setting.Settings, error) {
	var pairs []setting.Pair
	for _, d := range setting.Table {
		flags.Func(d.Key, "", func(value string) error {
			pairs = append(pairs, setting.Pair{Key: d.Key, Value: value})
			return nil
		})
	}
	if err := parseFlags(flags, args, c, help); err != nil {
		return setting.Settings{}, err
	}
	s, problems := setting.Parse(pairs)
	if problems != nil {
		return s, fmt.Errorf("--%w", problems[0])
	}
	words.Use(languages.Of(s.Text("lang")))
	if hint := setting.CodeHint(s); hint.ID != "" {
		fmt.Fprintf(c.err, "steplab: --%s\n", hint)
	}
	return s, nil
}
