package languages_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/core/words/languages"
)

func marks(sentence string) []string {
	return slices.Sorted(slices.Values(regexp.MustCompile(`\{.*?\}|\*\*|`+"`").FindAllString(sentence, -1)))
}

func TestEveryLanguageHasEveryMessageWithItsValues(t *testing.T) {
	json, err := os.ReadFile("../en.json")
	if err != nil {
		t.Fatal(err)
	}
	english := words.MustRead(string(json))
	defer words.Use()
	for _, language := range words.Languages[1:] {
		own := languages.Of(language)
		for id, want := range english {
			got, has := own[id]
			if singular := strings.HasSuffix(id, "_one"); (!has && !singular) || (has && !slices.Equal(marks(got), marks(want))) {
				t.Errorf("%s: %s is %q, for %q", language, id, got, want)
			}
		}
		if problems := words.Use(own); problems != nil {
			t.Errorf("%s: %v", language, problems)
		}
	}
}

func TestNumbersAreWrittenTheLocalWay(t *testing.T) {
	defer words.Use()
	for language, want := range map[string]string{
		"en": "12,345 | 16.7 ms | 12% | 1 step", "es": "12\u00a0345 | 16,7 ms | 12\u00a0% | 1 paso", "zh": "12,345 | 16.7 ms | 12% | 1 步",
	} {
		words.Use(languages.Of(language))
		if got := words.Fill("{a} | {b:time} | {c:percent} | {d:steps}", "a", 12345, "b", 16.67, "c", 0.12, "d", 1); got != want {
			t.Errorf("%s: %q", language, got)
		}
	}
}
