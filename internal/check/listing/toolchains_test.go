//go:build !js

package listing

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
)

// A toolchain builds a listing together with a small game from testdata.
//
// The game's state is its count of steps. Its arguments are the frames'
// timestamps in microseconds or, on the real clock, how long to sleep before
// each frame. For each frame it prints the steps, the latest dt, and the
// arguments of draw.
type toolchain struct {
	name, template        string
	listingFile, gameFile string
	build, run            string
	// always is true for a toolchain that the project needs anyway.
	always bool
	// hostsClock is true where the time can only come from the host.
	hostsClock bool
}

var toolchains = []toolchain{{
	name: "JavaScript", template: "javascript.txt", listingFile: "loop.js", gameFile: "game.mjs",
	run: "node game.mjs", always: true, hostsClock: true,
}, {
	name: "Go", template: "go.txt", listingFile: "loop/loop.go", gameFile: "game.go",
	build: "go build -trimpath -buildvcs=false -ldflags=-s -o game", run: "./game", always: true,
}, {
	name: "C#", template: "csharp.txt", listingFile: "Loop.cs", gameFile: "Game.cs",
	build: "mcs -warn:4 -warnaserror Game.cs Loop.cs", run: "mono Game.exe",
}, {
	name: "C++", template: "cpp.txt", listingFile: "loop.hpp", gameFile: "game.cpp",
	build: "g++ -std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror -o game game.cpp", run: "./game",
}, {
	name: "Rust", template: "rust.txt", listingFile: "game_loop.rs", gameFile: "game.rs",
	build: "rustc --edition 2021 -D warnings game.rs", run: "./game",
}, {
	name: "Python", template: "python.txt", listingFile: "loop.py", gameFile: "game.py",
	run: "python3 -W error game.py",
}, {
	name: "Lua", template: "lua.txt", listingFile: "loop.lua", gameFile: "game.lua",
	run: "lua5.4 -W game.lua", hostsClock: true,
}}

// eachToolchain runs a test for each language that is asked for.
func eachToolchain(t *testing.T, test func(*testing.T, toolchain)) {
	t.Parallel()
	for _, tool := range toolchains {
		if tool.always || os.Getenv("STEPLAB_ALL_LANGUAGES") != "" {
			t.Run(tool.name, func(t *testing.T) {
				t.Parallel()
				test(t, tool)
			})
		}
	}
}

// play returns the numbers that the game prints, a row for each frame.
func (tool toolchain) play(t *testing.T, s loop.Settings, realClock bool, frames []time.Duration) [][]float64 {
	t.Helper()
	v := append(valuesOf(s), value{"real", flag(realClock)})
	folder := t.TempDir()
	for name, text := range map[string]string{
		tool.listingFile: textOf(t, tool.name, s),
		tool.gameFile:    v.fill(read(t, "testdata/"+tool.template)),
		"go.mod":         "module game\n\ngo 1.21\n",
	} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if tool.build != "" {
		execute(t, folder, strings.Fields(tool.build))
	}
	command := strings.Fields(tool.run)
	for _, frame := range frames {
		command = append(command, strconv.FormatInt(frame.Microseconds(), 10))
	}
	rows := numbers(t, execute(t, folder, command))
	if len(rows) != len(frames) {
		t.Fatalf("drew %d frames of %d", len(rows), len(frames))
	}
	return rows
}

func execute(t *testing.T, folder string, words []string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir = folder
	// Node.js would colour its numbers if the terminal asked for that.
	command.Env = append(os.Environ(), "FORCE_COLOR=0")
	var complaints strings.Builder
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", words[0], err, &complaints, out)
	}
	return string(out)
}

func numbers(t *testing.T, text string) (rows [][]float64) {
	t.Helper()
	for line := range strings.Lines(text) {
		var row []float64
		for word := range strings.FieldsSeq(line) {
			n, err := strconv.ParseFloat(word, 64)
			if err != nil {
				t.Fatal(err)
			}
			row = append(row, n)
		}
		rows = append(rows, row)
	}
	return rows
}
