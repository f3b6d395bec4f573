package words_test

import (
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/words"
)

func TestLaterCataloguesWinAndEnglishFillsTheGaps(t *testing.T) {
	defer words.Use()
	words.Use(
		words.Catalogue{"headline.hung": "Figé", "headline.ready": "Prêt", "unit.frames": "{count} images", "unit.frames_one": "une image"},
		words.Catalogue{"headline.hung": "Doom", "unit.steps": "{count} pas"},
	)
	got := strings.Join([]string{
		words.Text("headline.hung"), words.Text("headline.ready"), words.Text("headline.stuck"), words.Format("steps", 1), words.Format("frames", 1),
	}, "|")
	if want := "Doom|Prêt|Stuck|1 pas|une image"; got != want {
		t.Error(got)
	}
	if words.Use(); words.Text("headline.hung") != "Hung" {
		t.Error("English did not come back")
	}
}

func TestASentenceThatCannotWorkIsRefusedByName(t *testing.T) {
	defer words.Use()
	for id, sentence := range map[string]string{
		"headline.nothing": "x", "headline.hung": "{steps}", "caption.pace": "{fps:furlongs}", "unit.steps": "{count:steps}", "caption.speed": "{",
	} {
		problems := words.Use(words.Catalogue{id: sentence})
		if len(problems) != 1 || !strings.Contains(problems[0].String(), id) || words.Format("steps", 2) != "2 steps" {
			t.Errorf("%s: %v", id, problems)
		}
	}
}
