// Package trace reads what a reader's game did as it ran: which of its functions
// step and draw, and which of its lines go by frames in place of time.
package trace

// A Kind says what a point is.
type Kind string

// The kinds, and the numbers that a sample of each holds.
const (
	// File is the start of a script.
	File Kind = "file"
	// Call is the start of a function: its first three arguments.
	Call Kind = "call"
	// Gate is the body of an if or a loop that compares times.
	Gate Kind = "gate"
	// Branch is the body of an if that asks about input.
	Branch Kind = "branch"
	// Exit is a return from a function that asks for frames.
	Exit Kind = "exit"
	// Value is a variable that may hold a time, and Gap a subtraction that may give one: the number.
	Value Kind = "value"
	Gap   Kind = "gap"
	// Change is a line that changes something by what it was: the sizes of
	// the changes, the values before them, and a Form's own number, each added up.
	Change Kind = "change"
)

// Kinds lists them.
var Kinds = []Kind{File, Call, Gate, Branch, Exit, Value, Gap, Change}

// A Form says how a line changes something.
type Form string

// The forms.
const (
	// Amount is x += 3. If it rounds, its own number is what it would have moved.
	Amount Form = "amount"
	// Share is v *= 0.9. Its own number is the size of what was there.
	Share Form = "share"
	// Ease is x += (goal - x) * 0.1. Its own number is the gap.
	Ease Form = "ease"
	// Method is position.lerp(goal, 0.1), where the size of the change means nothing.
	Method Form = "method"
	// Chance is Math.random() < 0.02, and Tick is world.step(1 / 60). The size of each is that number.
	Chance Form = "chance"
	Tick   Form = "tick"
)

// Forms lists them.
var Forms = []Form{Amount, Share, Ease, Method, Chance, Tick}

// None stands for no point.
const None = -1

// A Point is a place in the code that can be watched. Its number is its index among the game's points.
type Point struct {
	Kind Kind
	// File is the path within the game. It is empty for a paste.
	File string
	Line int
	// Name is that of the function, the variable, or what is changed.
	Name string
	// In is the Call of the function that it is in, or None.
	In int

	// StepRank and DrawRank say how much a function's name suggests that it steps or draws, from 0 to 4.
	StepRank, DrawRank int `json:",omitzero"`
	// Hollow is set for a function that does nothing.
	Hollow bool `json:",omitzero"`
	// Asks is the line on which a function asks for a frame or a timer, or 0.
	Asks int `json:",omitzero"`
	// Given is set for a function whose first argument is written as a number might be.
	Given bool `json:",omitzero"`
	// Delta and Alpha are set for a value that is named like a frame's time, or like alpha. An Exit has Delta if it tests such a time.
	Delta, Alpha bool `json:",omitzero"`

	Form Form `json:",omitzero"`
	// Rounds is set for a change that is rounded, and Place for one to a position in pixels.
	Rounds, Place bool `json:",omitzero"`
	// Reads has the names that a change goes by.
	Reads []string `json:",omitzero"`
	// Aside is set if what it changes is only ever shown as a count or a frame rate, and Decides if a condition reads it.
	Aside, Decides bool `json:",omitzero"`
	// Unused is set for a change in a function that nothing calls.
	Unused bool `json:",omitzero"`
}

// A Plan tells the sandbox what to count as a step and a draw.
type Plan struct {
	// Step is given its time in the number Slot. With Counts, that number is a running total, such as a timestamp.
	Step, Slot int
	Counts     bool
	// Draw is None if only painting counts.
	Draw, Alpha, AlphaSlot int
}

// NoPlan counts nothing but painting.
var NoPlan = Plan{Step: None, Draw: None, Alpha: None}
