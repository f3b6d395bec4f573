//go:build !js

package rules_test

import (
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/lab"
)

func TestEachExperimentLeadsToAPlaceInTheLesson(t *testing.T) {
	pages := sources(t, ".html")
	for _, e := range lab.Experiments {
		page, id, _ := strings.Cut(e.Lesson, "#")
		if !strings.Contains(pages["web/pages/"+page], ` id="`+id+`"`) {
			t.Errorf("%s leads to %s, which is not there", e.ID, e.Lesson)
		}
	}
}
