// Command peer runs Ebitengine's clock on fake time. It reads runs of frame times
// in nanoseconds as JSON, and writes the steps of each frame. The test supplies
// the clock package.
package main

import (
	"encoding/json"
	"log"
	"os"

	"peer/clock"
)

type frame struct{ Steps int }

func main() {
	var runs []struct{ Frames []int64 }
	if err := json.NewDecoder(os.Stdin).Decode(&runs); err != nil {
		log.Fatal(err)
	}
	answers := make([][]frame, len(runs))
	for i, run := range runs {
		var now int64
		c := clock.NewClock(now)
		c.UpdateFrame(now) // The first frame only starts the clock.
		for _, elapsed := range run.Frames {
			now += elapsed
			answers[i] = append(answers[i], frame{c.UpdateFrame(now)})
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(answers); err != nil {
		log.Fatal(err)
	}
}
