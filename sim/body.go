package sim

// A Pose is a place in metres, y up, and an angle in radians. The angle never
// wraps, so blending two poses keeps a body's true spin.
type Pose struct{ X, Y, Angle float64 }

// A Rect is a region of the world in metres.
type Rect struct{ Left, Bottom, Right, Top float64 }

// A Tone is the role of a colour. The view picks the colour itself, by theme.
type Tone uint8

// The tones that scenes are drawn in.
const (
	Haze      Tone = iota // far scenery, barely off the sky
	Cloud                 // clouds and the sun
	Ground                // quay, floor, walls
	Steel                 // cranes, posts, ropes, machines
	Water                 // translucent, drawn over what sinks
	Hull                  // a boat's hull
	Paint                 // white paintwork: a cabin, a stripe
	Plank                 // decks and other bare wood
	Crate                 // a crate's face
	CrateEdge             // a crate's frame and braces
	Cargo                 // the face of a second kind of crate
	CargoEdge             // and its frame
	Lane                  // the lane's own colour: the thing to watch
	Alert                 // something went wrong here
	Tones                 // how many tones there are
)

// A Part is one filled shape: a box with rounded corners, placed relative to
// its body, or to the world if it is scenery. A circle is a box whose Radius is
// its half size.
type Part struct {
	Pose
	HalfW, HalfH float64
	// Taper is added to the half width at the top and taken from it at the
	// bottom, which makes a hull or a roof. A tapered part has sharp corners.
	Taper  float64
	Radius float64
	Tone   Tone
}

// A Body is one thing that moves: a Box2D body, or a marker that the scene
// places. A world's list of bodies and their parts never change, so a picture
// of it is just a list of poses.
type Body struct {
	Parts []Part
	// Previous and Current are the poses before and after the latest step.
	// They are equal after a respawn, so that blending does not smear it.
	Previous, Current Pose
	// Life counts respawns. A trail ends where it changes.
	Life uint16
	// Hidden bodies are not drawn.
	Hidden bool
	// Solid is set for Box2D bodies and unset for markers.
	Solid bool
	// Grabbable bodies can be picked up with the pointer.
	Grabbable bool
	// Trail asks the view to draw where the body has been while it showed, and Fades to draw only the latest of that.
	Trail, Fades bool
	// Shared markers are also drawn, faintly, in the other lanes, for comparison.
	Shared bool
}

// A Link is a line between the origins of two bodies, drawn while both show.
type Link struct {
	From, To int // indexes into the world's bodies
	Coils    int // 0 for a rope, else the turns of a spring
	Width    float64
	Tone     Tone
}

// Input is what the player does during one step. It is made of small integers
// so that a recording holds it exactly.
type Input struct {
	// X and Y are the held direction keys: -1, 0 or 1, y up.
	X, Y int8
	// Action is true for the one step that receives a press of the action key.
	Action bool
	// Pointer is true while a mouse button or a finger is down, at PX, PY
	// centimetres.
	Pointer bool
	PX, PY  int16
}

// A Stat is one number that a scene measures, such as a bounce's height.
type Stat struct {
	Key   string // snake_case, with its unit: "first_apex_m"
	Value float64
}
