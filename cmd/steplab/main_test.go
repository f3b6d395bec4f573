package main

import (
	"os"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/frames/scan"
)

func TestBadInputIsOneLineAndStatusTwo(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, ".", "game.csv", twoProcesses)
	writeFile(t, ".", "negative.txt", "16\n-3\n")
	writeFile(t, ".", "site/index.html", "")
	if err := os.Truncate(writeFile(t, ".", "huge.csv", ""), scan.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	for line, cause := range map[string]string{
		"":                                   "no command",
		"fly":                                `unknown command "fly"`,
		"run --lagg 3":                       "unknown flag --lagg",
		"run --lag":                          "no value given for --lag",
		"run --lag 101":                      `--lag: "101"`,
		"run --lag NaN":                      `--lag: "NaN"`,
		"run --loop doom":                    `--loop: "doom"`,
		"run --step 10,20 --lag 1,2,3":       "lists must agree",
		"run --burn on":                      "--burn",
		"run --inputs nonsense":              "--inputs",
		"run --json=maybe":                   "--json",
		"run --json --csv":                   "only one of --json and --csv",
		"run --seconds 0":                    `--seconds: "0"`,
		"run --seconds NaN":                  `--seconds: "NaN"`,
		"run --steps 1.5":                    `--steps: "1.5"`,
		"run --steps -1":                     `--steps: "-1"`,
		"run --steps 1 --seconds 1":          "only one of",
		"run extra":                          `unexpected argument "extra"`,
		"run game.csv":                       "put --frames before it",
		"run --stream game":                  "needs --frames",
		"run --frames --json":                "no value given for --frames",
		"run --frames missing.csv":           "missing.csv: no such file",
		"run --frames site":                  "is a directory",
		"run --frames -":                     "--frames -: ",
		"run --frames negative.txt":          "line 2",
		"run --frames huge.csv":              "512 MB",
		"run --frames game.csv --stream zig": `no stream is called "zig"`,
		"serve --dir missing":                "no site in missing",
		"serve --dir .":                      "no site in .",
		"serve --dir site --addr 8080":       "not HOST:PORT",
		"serve --dir site --port 70000":      `"70000"`,
		"serve --dir=":                       "no value given for --dir",
		"site":                               "--out",
		"site public":                        `unexpected argument "public"`,
		"--version 2":                        `unexpected argument "2"`,
	} {
		o := command("", strings.Fields(line)...)
		if o.status != 2 || o.out != "" || strings.Count(o.err, "\n") != 1 || !strings.HasPrefix(o.err, "steplab: ") || !strings.Contains(o.err, cause) {
			t.Errorf("%q should name %q: %+v", line, cause, o)
		}
	}
}

func TestTerminalEscapesStayInert(t *testing.T) {
	const nasty = "x\x1b]0;title\a\x1b[2J\u009b31m\u202e\x9by"
	check := func(o outcome, status int) {
		t.Helper()
		text := o.out + o.err
		live := strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) })
		if o.status != status || live || !utf8.ValidString(text) || !strings.Contains(text, "x1b") || (status == 2 && strings.Count(text, "\n") != 1) {
			t.Errorf("status %d, output %q", o.status, text)
		}
	}
	const lines = nasty + "\r\nsecond"
	for _, args := range [][]string{
		{lines}, {"run", lines}, {"run", "--" + lines}, {"run", "--json=" + lines}, {"run", "--lag", lines}, {"run", "--seconds", lines},
		{"run", "--frames", lines}, {"run", "--frames", "-", "--stream", lines}, {"serve", "--dir", lines}, {"serve", "--addr", lines}, {"serve", "--port", lines},
	} {
		check(command(twoProcesses, args...), 2)
	}
	processes := strings.NewReplacer("game.exe", nasty, "dwm.exe", nasty+"2").Replace(twoProcesses)
	for _, format := range []string{"--json=false", "--json", "--csv"} {
		check(command(processes, "run", "--scene", "none", "--frames", "-", format), 0)
	}
	check(command(processes, "run", "--frames", "-", "--stream", "other"), 2)
	check(command(nasty+"\n16\n17\n", "run", "--scene", "none", "--frames", "-"), 0)
}

func TestHelp(t *testing.T) {
	for line, want := range map[string]string{
		"--help": "Examples:", "-h": "Examples:", "help help": "Examples:", "--help --help": "Examples:",
		"help run": "--seconds N ", "run --help": "--stream NAME", "run --lag 3 -h": "--stream NAME", "serve --help": "127.0.0.1:8080",
		"help site": "--out FOLDER ",
	} {
		wantInOrder(t, succeed(t, "", line), want)
	}
	help := succeed(t, "", "run --help")
	for _, d := range setting.Table {
		wantInOrder(t, help, "--"+d.Key)
	}
}

func TestWrapKeepsANumberWithItsUnit(t *testing.T) {
	const text = "A step of 16.7 ms, or (60 Hz) makes 5 steps in 2 s. That is all."
	for padding := range 80 {
		whole := strings.Repeat("w", padding+1) + " " + text
		got := wrap(whole, 0)
		for _, pair := range []string{"16.7 ms", "60 Hz", "5 steps", "2 s."} {
			if !strings.Contains(got, pair) {
				t.Fatalf("%q was split:\n%s", pair, got)
			}
		}
		if first, _, _ := strings.Cut(got, "\n"); len(first) > 80 || strings.ReplaceAll(got, "\n", " ") != whole {
			t.Fatalf("badly wrapped:\n%s", got)
		}
	}
}
