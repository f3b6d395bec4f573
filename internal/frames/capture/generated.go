package capture

import (
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
)

// JoinGenerated deals with generated frames that nothing marks. They follow one of the game's own in under a
// millisecond. zerosToo is for a tool's fine clock: by any other, a frame of no time shows that the clock is coarse.
func (c *Builder) JoinGenerated(streams []Stream, zerosToo bool) {
	joined := 0
	for i := range streams {
		frames := streams[i].Frames
		count := 0
		for at := 0; at < len(frames); {
			n := generatedAfter(frames, at, zerosToo)
			count, at = count+n, at+1+n
		}
		// Any game may have a few.
		if count < 2 || len(frames)-count < 2 || 5*count < len(frames) {
			continue
		}
		own := frames[:0]
		for at := 0; at < len(frames); {
			n := generatedAfter(frames, at, zerosToo)
			own, at = append(own, min(frametime.Sum(frames[at:][:1+n]), MaxFrame)), at+1+n
		}
		// The capture may have begun between two of the game's own.
		for len(own) > 2 && isGenerated(own[0], own[len(own)/2], zerosToo) {
			own[1] = min(own[1]+own[0], MaxFrame)
			own, count = own[1:], count+1
		}
		streams[i].Frames, joined = own, joined+count
	}
	if joined > 0 {
		c.Note(words.New("reader.joined", "count", joined))
	}
}

// generatedAfter counts the generated frames that follow the one at an index.
func generatedAfter(frames []time.Duration, at int, zerosToo bool) (n int) {
	// A longer run is a very fast part of the game, such as a menu.
	const most = 5
	for at+1+n < len(frames) && isGenerated(frames[at+1+n], frames[at], zerosToo) {
		n++
		if n > most {
			return 0
		}
	}
	return n
}

func isGenerated(frame, own time.Duration, zerosToo bool) bool {
	return frame < time.Millisecond && own >= max(5*frame, 2*time.Millisecond) && (frame > 0 || zerosToo)
}
