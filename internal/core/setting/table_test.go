package setting_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/timestep"
)

// rows is the public interface: links, embeds and scripts depend on it. Values
// are separated by spaces, and "a>b" means that a is stored as b.
var rows = []struct {
	key, byDefault string
	perLane        bool
	good, bad      string
}{
	{"scene", "harbour", false, "harbour bounce deck stack spring spinner drone jump pile none", "harbor"},
	{"loop", "unguarded,fixed", true, "per-frame variable semi-fixed unguarded fixed unity", "semifixed"},
	{"step", "20", true, "1 250 16.5 20ms>20 020.50>20.5 60hz 59.94hz 4hz 1000hz", "0 0.999 251 0hz 3.9hz 1001hz hz ms 20s off"},
	{"cap", "5", true, "off 1 240 5.0>5", "0 241 2.5 on"},
	{"excess", "drop", true, "drop keep", "off"},
	{"clamp", "off", true, "off 1 10000 250ms>250 333.3333333>333.333333", "0 10001 60hz"},
	{"blend", "interpolate", true, "interpolate none extrapolate", "off"},
	{"smooth", "off", true, "off on", "true 1"},
	{"lag", "0", true, "0 100 .5>0.5 30ms>30", "100.1 off"},
	{"render", "0", true, "0 500", "501"},
	{"display", "real", true, "real 1 1000 59.94 144hz>144", "0 1001 16ms"},
	{"jitter", "0", true, "0 100", "101"},
	{"hitch", "0", true, "0 100 2.5%>2.5", "101 5ms"},
	{"timer", "0", true, "0 0.1 100", "101"},
	{"integrator", "semi-implicit", true, "semi-implicit explicit verlet", "euler rk4"},
	{"mistake", "none", true, "none speed drag timer ease camera press", "off"},
	{"seed", "1", false, "0 007>7 18446744073709551615", "1.5 18446744073709551616"},
	{"speed", "1", false, "0.05 4 2x>2 2×>2", "0 0.04 4.1"},
	{"ghosts", "off", false, "off on", "yes"},
	{"burn", "off", false, "off", "on"},
	{"inputs", "", false, flight, "r1-fli"},
	{"painter", "auto", false, "auto webgl canvas", "svg"},
	{"controls", "step,cap,lag", false, "all none lag scene,burn lag,step,lag>lag,step", "step,nothing all,step step,"},
	{"theme", "auto", false, "auto light dark", "blue"},
	{"show", "title,scene,gauge,verdict,numbers,buttons", false, "timing motion,chart,ledger,code scene,title,scene>scene,title", "all none timing, controls"},
	{"titles", "", false, "1 1,>1", "1,2,3 1,2,3,4,5 \x1b[2J"},
	{"layout", "auto", false, "auto columns rows", "grid"},
	{"lang", "en", false, "en es zh es-MX>es zh-Hans-CN>zh", "fr spanish"},
}

func TestTheTableHasThePublicKeysAndDefaults(t *testing.T) {
	if len(setting.Table) != len(rows) {
		t.Fatalf("%d settings, want %d", len(setting.Table), len(rows))
	}
	for i, row := range rows {
		d := setting.Table[i]
		if d.Key != row.key || d.Default != row.byDefault || d.PerLane != row.perLane || d.Values() == "" {
			t.Errorf("%s: %+v", row.key, d)
		}
		if s := parse(t, row.key+"="+row.byDefault); s.Query() != "" {
			t.Errorf("%s: the default gives the link %q", row.key, s.Query())
		}
	}
}

func TestGoodValuesAreTakenInAnyCaseAndWithSpaces(t *testing.T) {
	for _, row := range rows {
		for value := range strings.FieldsSeq(row.good) {
			text, want, changes := strings.Cut(value, ">")
			if !changes {
				want = text
			}
			for _, query := range []string{row.key + "=" + text, strings.ToUpper(" " + row.key + " =\t" + text + " ")} {
				s := parse(t, query)
				if got := s.Values(row.key)[0]; got != want {
					t.Errorf("%q is stored as %q, want %q", query, got, want)
				}
				checkRoundTrip(t, s)
			}
		}
	}
}

func TestABadValueIsNamedAndFallsBack(t *testing.T) {
	neverGood := []string{"-1", "+1", "nan", "inf", "1e1", "0x10", "1_0", "1.2.3", ".", "1 0", "\xff", strings.Repeat("9", 400)}
	for _, row := range rows {
		bad := append(strings.Fields(row.bad), neverGood...)
		if row.key == "titles" { // Any short text will do for one.
			bad = append(strings.Fields(row.bad), neverGood[len(neverGood)-2:]...)
		}
		for _, text := range bad {
			s, problems := setting.Parse([]setting.Pair{{Key: row.key, Value: text}})
			if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), row.key+": ") || s.Query() != "" {
				t.Errorf("%s=%.20s: problems %v, link %q", row.key, text, problems, s.Query())
			}
		}
	}
}

func TestOnlyLaneSettingsTakeLists(t *testing.T) {
	for _, row := range rows {
		value := strings.Fields(row.good)[0]
		s, problems := setting.Parse([]setting.Pair{{Key: row.key, Value: value + ", " + value + " ," + value}})
		if (problems == nil) != (row.perLane || row.key == "show") || (len(s.Lanes) == 3) != row.perLane {
			t.Errorf("%s: %d lanes, problems %v", row.key, len(s.Lanes), problems)
		}
	}
}

func TestValuesReachTheirFieldsExactly(t *testing.T) {
	const ms = time.Millisecond
	s := parse(t, "scene=drone&seed=9&speed=0.5&inputs="+flight+"&loop=variable,fixed&step=60hz,20&cap=8,off&excess=keep,drop"+
		"&clamp=250,off&blend=none,interpolate&smooth=on,off&lag=1.1,0&render=2,0&display=59.94,real&jitter=3,0&hitch=25,0&timer=4,0")
	want := []setting.Lane{{
		Loop: loop.Find("variable"), Settings: loop.Settings{Step: timestep.Hz(60), Cap: 8, Keep: true, Clamp: 250 * ms, Blend: "none", Smooth: true}, Lag: 1100 * time.Microsecond,
		Render: 2 * ms, Display: timestep.Rate(5994, 100*time.Second), Jitter: 3 * ms, Hitch: 0.25, Timer: 4 * ms,
	}, {
		Loop: loop.Fixed, Settings: loop.Settings{Step: timestep.Every(20 * ms), Blend: "interpolate"},
	}}
	if !slices.Equal(s.Lanes, want) || s.Scene.ID != "drone" || s.Seed != 9 || s.Speed != 0.5 || s.Recording.Step != "20" {
		t.Errorf("%+v", s)
	}
	config := timestep.Config{Step: timestep.Hz(60), MaxSteps: 8, Excess: timestep.Keep, MaxElapsed: 250 * ms}
	if got := s.Lanes[0].Config(); got != config {
		t.Errorf("%+v", got)
	}
}

func TestNumberGivesASliderItsValue(t *testing.T) {
	for value, want := range map[string]float64{"20": 20, "50hz": 20, "59.94": 59.94, "off": 0, "real": 0} {
		if got := setting.Number(value); got != want {
			t.Errorf("%s: %v, want %v", value, got, want)
		}
	}
}

func TestMessagesSayWhatIsAllowedInOneSafeLine(t *testing.T) {
	for query, want := range map[string]string{
		"step=0":                            `step: "0" is not allowed; it takes 1 to 250 ms, or a rate such as 60hz`,
		"step=2000hz":                       `step: "2000hz" is not allowed; it takes 4 to 1000 Hz`,
		"cap=0":                             `cap: "0" is not allowed; it takes off, or 1 to 240 steps`,
		"excess=\x1b[2J\nx":                 `excess: "\x1b[2J\nx" is not allowed; it takes drop, keep`,
		"theme=a" + strings.Repeat("é", 99): `theme: "a` + strings.Repeat("é", 19) + `…" is not allowed; it takes auto, light, dark`,
		"burn=on":                           "burn: only the reader's own click in the page turns it on",
		"inputs=r1-":                        "inputs: the recording is truncated; copy the whole of it again",
	} {
		if _, problems := setting.Parse(setting.Split(query)); len(problems) != 1 || problems[0].Error() != want {
			t.Errorf("%q: %v", query, problems)
		}
	}
}
