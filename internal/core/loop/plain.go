package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

// These engines' loops are the fixed loop with other numbers. Godot's is
// so only with physics interpolation turned on.
var (
	fiedlerKind  = plain("fiedler", Settings{Step: timestep.Hz(100), Clamp: time.Second / 4, Blend: Interpolate})
	unityKind    = plain("unity", Settings{Step: timestep.Hz(50), Clamp: time.Second / 3, Blend: NoBlend})
	godotKind    = plain("godot", Settings{Step: sixtieth, Cap: 8, Blend: Interpolate})
	bevyKind     = plain("bevy", Settings{Step: timestep.Hz(64), Clamp: time.Second / 4, Blend: NoBlend})
	rapierKind   = plain("rapier", Settings{Step: sixtieth, Clamp: time.Second / 2, Blend: Interpolate})
	bulletKind   = plain("bullet", Settings{Step: sixtieth, Cap: 1, Blend: Interpolate})
	mainLoopKind = plain("mainloop", Settings{Step: sixtieth, Cap: 240, Keep: true, Blend: Interpolate})
)

func plain(id string, s Settings) *Kind {
	return &Kind{ID: id, New: newFixed, Code: fixedCode, Engine: &s, Plain: true}
}
