package analysis

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// threeStreams has a compositor that is busier than the game, and a row to skip.
var threeStreams = "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n" +
	strings.Repeat("dwm.exe,1,0x1,5\n", 40) +
	strings.Repeat("game.exe,2,0x2,16.6667\n", 29) + "game.exe,2,0x2,300\ngame.exe,2,0x2,NA\n" +
	strings.Repeat("=cmd.exe,3,0x3,50\n", 2)

func try(s *Analysis, file, name, args string) ([]byte, error) {
	var out bytes.Buffer
	err := Jobs.Run(&Job{Analysis: s, In: strings.NewReader(file), Size: int64(len(file)), Out: &out, Progress: func(float64) {}}, name, args, &out)
	return out.Bytes(), err
}

func question(stream int, query string) string {
	return fmt.Sprintf(`{"stream": %d, "query": %q}`, stream, query)
}

func opened(t *testing.T, file string) *Analysis {
	t.Helper()
	s := new(Analysis)
	if _, err := try(s, file, "open", `{"name": "test.csv"}`); err != nil {
		t.Fatal(err)
	}
	return s
}

func output(t *testing.T, s *Analysis, name, args string) []byte {
	t.Helper()
	out, err := try(s, "", name, args)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func decode[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}
