package setting_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/core/setting"
)

func FuzzParse(f *testing.F) {
	for _, row := range rows {
		f.Add(row.key + "=" + strings.Fields(row.good)[0])
		f.Add(row.key + "=" + strings.Join(strings.Fields(row.bad), ","))
	}
	f.Add("loop=variable,fixed&display=59.94,real&step=999.999999hz&lag=1,2,3")
	f.Fuzz(func(t *testing.T, query string) {
		s, problems := setting.Parse(setting.Split(query))
		checkRoundTrip(t, s)
		for _, p := range problems {
			text := p.Error()
			key, _, _ := strings.Cut(text, ": ")
			if (key != "settings" && setting.Table.Find(key) == nil) || len(text) > 400 || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
				t.Fatalf("the message is %q", text)
			}
		}
	})
}
