package page

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/figure/still"
	"github.com/steplab/steplab/internal/figure/view"
)

func TestAPictureOfThePageIsTheOneThatRenderGives(t *testing.T) {
	const query = "lag=30&show=title,scene,timing,verdict"
	b := visit(t, query)
	b.run(120)
	got, want := b.picture(Shot{Width: 720}), Render(setting.MustParse(query), 2, 720)
	if len(want.Shapes) < 300 || len(got.Shapes) != len(want.Shapes) || got.Description != want.Description {
		t.Errorf("the page has %d shapes and says %q\nrender has %d and says %q", len(got.Shapes), got.Description, len(want.Shapes), want.Description)
	}
}

func TestPicturesAndFilmsLeaveTheLabAsItWas(t *testing.T) {
	b := visit(t, "lag=30")
	b.run(60)
	before, shot := b.text("status", nil), Shot{Width: 480, Look: setting.Split("show=title,verdict&titles=Mine")}
	if !strings.Contains(b.svg(svgArgs{Shot: shot}), ">Mine<") {
		t.Error("the picture does not have the look that was asked for")
	}
	first := b.filmFrame(filmArgs{Shot: shot})
	last := b.filmFrame(filmArgs{Shot: shot, Seconds: 5, Last: true})
	if first.Height != last.Height || !strings.Contains(last.Description, "Spiral of death") || b.film != nil {
		t.Errorf("the film goes from %v to %v high, and ends with %q", first.Height, last.Height, last.Description)
	}
	if b.text("status", nil) != before || !reflect.DeepEqual(b.filmFrame(filmArgs{Shot: shot}), first) {
		t.Error("the lab has changed, or a second film starts elsewhere")
	}
}

func TestEveryWordOfAPictureLiesInsideIt(t *testing.T) {
	const all = "show=title,scene,gauge,verdict,numbers,chart,timing,motion,ledger,code&"
	for _, query := range []string{"lag=30", "scene=none&step=10,20,30", "lag=0,10,20,30&layout=rows&titles=" + strings.Repeat("W", 60)} {
		for _, width := range []float64{still.LeastWidth, 360, 720, 2000} {
			p := Render(setting.MustParse(all+query), 1, width)
			outside := func(text view.Text) bool { return text.X < 0 || text.X > width || text.Y < 0 || text.Y > p.Height }
			if i := slices.IndexFunc(p.Texts, outside); i >= 0 || len(p.Texts) < 40 {
				t.Errorf("%s at %v: text %d of %d is outside", query, width, i, len(p.Texts))
			}
		}
	}
}

func TestAReplayIsNotSaidToBeFlownByHand(t *testing.T) {
	const flight = "r1-avshe33omuatcarsgdzan3j2lp3ct6dsjq4aaaaebqcsmaj7auhqsfafdwdaugegau5qcsifb4es2aanaqiqknybh4cq4civauoymcqyqycr2akjauhqsliebucrqjarpsyq"
	b := visit(t, "loop=fixed&inputs="+flight)
	b.run(120)
	if note := b.lanePanel(0, Extras{}).Note.String(); note != "Replay: 0 carried" {
		t.Error(note)
	}
}
