package sim

var noneScene = Scene{
	ID:    "none",
	Name:  "Timing only",
	About: "No physics at all: only the loop's own arithmetic.",
	View:  Rect{-4, -3, 4, 3},
}
