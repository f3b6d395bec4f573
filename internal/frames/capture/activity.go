package capture

import "time"

// An Activity is what a file shows that the game was doing during one frame.
type Activity uint8

// The activities.
const (
	Unknown Activity = iota
	// Working filled the frame, or at least the refreshes that it missed.
	Working
	// Waiting is a late frame that the game had asked for, and had little work in.
	Waiting
	// Skipping is a frame that is long only because the game woke at a refresh, and drew nothing.
	Skipping
	// Sleeping is a frame that is long only because the game asked for no other.
	Sleeping
)

// Evidence is what a file knows besides the lengths of its frames. Most know nothing more.
type Evidence struct {
	// Refresh is the display's period.
	Refresh time.Duration
	// Activities has one for each frame.
	Activities []Activity
}
