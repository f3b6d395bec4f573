package sim

var noneScene = Scene{
	ID:   "none",
	View: Rect{-4, -3, 4, 3},
}
