package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

// These engines' loops are the fixed loop with other numbers. Godot's is
// so only with physics interpolation turned on.
var (
	fiedlerKind  = plain("fiedler", "C++", Settings{Step: timestep.Hz(100), Clamp: time.Second / 4, Blend: Interpolate})
	unityKind    = plain("unity", "Unity", Settings{Step: timestep.Hz(50), Clamp: time.Second / 3, Blend: NoBlend})
	godotKind    = plain("godot", "Godot", Settings{Step: sixtieth, Cap: 8, Blend: Interpolate})
	bevyKind     = plain("bevy", "Bevy", Settings{Step: timestep.Hz(64), Clamp: time.Second / 4, Blend: NoBlend})
	rapierKind   = plain("rapier", "JavaScript", Settings{Step: sixtieth, Clamp: time.Second / 2, Blend: Interpolate})
	bulletKind   = plain("bullet", "C++", Settings{Step: sixtieth, Cap: 1, Blend: Interpolate})
	mainLoopKind = plain("mainloop", "JavaScript", Settings{Step: sixtieth, Cap: 240, Keep: true, Blend: Interpolate})
)

func plain(id, listing string, s Settings) *Kind {
	return &Kind{ID: id, Listing: listing, New: newFixed, Code: fixedCode, Engine: &s, Plain: true}
}
