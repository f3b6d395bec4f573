package drill_test

import (
	"fmt"
	"html"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile("../../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func lessonHTML(t *testing.T) string { return readFile(t, "web/pages/lesson.html") }
func insideHTML(t *testing.T) string { return readFile(t, "web/pages/inside.html") }

// matches returns the first group of each match. A dot matches a newline too.
func matches(pattern, text string) (groups []string) {
	for _, m := range regexp.MustCompile("(?s)"+pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, m[1])
	}
	return groups
}

// prose returns markup as it reads.
func prose(markup string) string {
	return strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(markup, ""))), " ")
}

// A figure is one of the lesson's, with the text of its section.
type figure struct {
	*testing.T
	id, section string
	settings    []setting.Pair
	// changes are those that the text offers, less those that have been run.
	changes []string
}

func figures(page string) (all []*figure) {
	for _, section := range matches(`<section (.*?)</section>`, strings.ReplaceAll(page, "&amp;", "&")) {
		for _, markup := range matches(`(<figure .*?</figure>)`, section) {
			f := &figure{id: matches(`<figure id="(.*?)"`, markup)[0], section: section}
			f.changes = matches(`data-figure="`+f.id+`" data-set="(.*?)"`, section)
			for _, pair := range matches(` (\w+="[^"]*)"`, matches(`<step-lab(.*?)>`, markup)[0]) {
				key, value, _ := strings.Cut(pair, `="`)
				f.settings = append(f.settings, setting.Pair{Key: key, Value: value})
			}
			all = append(all, f)
		}
	}
	return all
}

// A result is a lane after a run, with all of its frames.
type result struct {
	*lane.Lane
	frames []lane.Frame
}

// run runs the figure, after one of the changes that the text offers, or none. It returns the first lane and the last.
func (f *figure) run(limit lab.Limit, change string) (a, b result) {
	f.Helper()
	all := f.runAll(limit, change)
	return all[0], all[len(all)-1]
}

func (f *figure) runAll(limit lab.Limit, change string) []result {
	f.Helper()
	if change != "" && !strings.Contains(f.section, `data-figure="`+f.id+`" data-set="`+change+`"`) {
		f.Fatalf("the text does not offer %s", change)
	}
	f.changes = slices.DeleteFunc(f.changes, func(c string) bool { return c == change })
	return f.runWith(limit, change)
}

// runWith runs the figure with any change.
func (f *figure) runWith(limit lab.Limit, change string) []result {
	f.Helper()
	s, problems := setting.Parse(slices.Concat(f.settings, setting.Split(change)))
	if problems != nil {
		f.Fatal(problems)
	}
	all := make([]result, len(s.Lanes))
	l := lab.Run(s, limit, func(i int, frame *lane.Frame) { all[i].frames = append(all[i].frames, *frame) })
	for i := range all {
		all[i].Lane = l.Lanes[i]
	}
	return all
}

// says checks that the text has a phrase, made from measured numbers.
func (f *figure) says(format string, measured ...any) {
	f.Helper()
	if phrase := fmt.Sprintf(format, measured...); !strings.Contains(prose(f.section), phrase) {
		f.Errorf("the text does not say %q", phrase)
	}
}

// claims checks that the text has a phrase, and that it is true.
func (f *figure) claims(phrase string, holds bool) {
	f.Helper()
	if f.says("%s", phrase); !holds {
		f.Errorf("it is not true that %q", phrase)
	}
}

func seconds(n int) lab.Limit { return lab.For(time.Duration(n) * time.Second) }

func (r result) stat(key string) float64 {
	for _, s := range r.World.Stats() {
		if s.Key == key {
			return s.Value
		}
	}
	panic("the scene does not measure " + key)
}

// speed is game time over real time, in the second half of the run.
func (r result) speed() float64 {
	from, to := r.frames[len(r.frames)/2].Ledger, r.Last().Ledger
	return float64(to.Simulated-from.Simulated) / float64(to.Real-from.Real)
}

// share returns the share of frames that pass a test.
func (r result) share(test func(lane.Frame) bool) float64 {
	passed := 0
	for _, f := range r.frames {
		if test(f) {
			passed++
		}
	}
	return float64(passed) / float64(len(r.frames))
}

func TestListingsAreTheTestedFiles(t *testing.T) {
	for _, language := range []string{"js", "go"} {
		shown := matches(`id="loop-`+language+`">.*?<pre><code>(.*?)</code>`, lessonHTML(t))
		if len(shown) != 1 || html.UnescapeString(shown[0])+"\n" != readFile(t, "examples/loop/loop."+language) {
			t.Errorf("lesson.html does not show examples/loop/loop.%s as it is", language)
		}
	}
}

func TestDrillsWithoutScriptAreTheFirstTries(t *testing.T) {
	page := lessonHTML(t)
	ids := matches(`data-drill="(.*?)"`, page)
	if len(ids) != 4 {
		t.Errorf("the drills are %v", ids)
	}
	for _, id := range ids {
		markup := matches(`data-drill="`+id+`">(.*?)</div>`, page)[0]
		q := ask(t, id, 0, 0)
		if shown := prose(matches(`<p>(.*?)</p>`, markup)[0]); shown != q.Text {
			t.Errorf("%s: the page asks %q, and the drill %q", id, shown, q.Text)
		}
		var want string
		if q.Choices == nil {
			want = mark(t, q, "0").Working
		} else {
			want, _ = rightChoice(t, q)
		}
		if shown := prose(matches(`</summary>(.*?)</details>`, markup)[0]); shown == "" || !strings.HasPrefix(want, shown) {
			t.Errorf("%s: the page answers %q, and the drill %q", id, shown, want)
		}
	}
}

func TestLinksIntoTheLabAreValid(t *testing.T) {
	queries := matches(`href="index.html\?(.*?)"`, lessonHTML(t)+insideHTML(t))
	if len(queries) == 0 {
		t.Error("there are no links into the lab")
	}
	for _, query := range queries {
		if _, problems := setting.Parse(setting.Split(html.UnescapeString(query))); problems != nil {
			t.Errorf("%s: %v", query, problems)
		}
	}
}

func TestLinksIntoTheLessonLeadSomewhere(t *testing.T) {
	pages := map[string]string{"lesson.html": lessonHTML(t), "inside.html": insideHTML(t)}
	want := func(page, id string) {
		if !strings.Contains(pages[page], ` id="`+id+`"`) {
			t.Errorf("%s has no %s", page, id)
		}
	}
	for name, page := range pages {
		for _, id := range matches(`href="#(.*?)"`, page) {
			want(name, id)
		}
		for _, id := range matches(`href="inside.html#(.*?)"`, page) {
			want("inside.html", id)
		}
		if listed := matches(`<li><a href="#(.*?)"`, page); !slices.Equal(slices.Concat([]string{"start"}, listed, []string{"further"}), matches(`<section id="(.*?)"`, page)) {
			t.Errorf("the contents of %s are %v", name, listed)
		}
	}
	for _, id := range matches(`return "(.+?)"`, strings.ReplaceAll(readFile(t, "internal/check/lesson.go"), `return ""`, "")) {
		want("inside.html", id)
	}
}
