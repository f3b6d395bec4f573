package page

import (
	"math"
	"testing"
)

func TestAHeldCrateStaysUnderThePointerWhileTheCameraMoves(t *testing.T) {
	b := visit(t, "scene=jump&loop=fixed")
	b.run(15)
	b.do("point", object{"lane": 0, "x": 129, "y": 186, "down": true, "finger": false})
	b.run(2)
	b.do("point", object{"lane": 0, "x": 129, "y": 60, "down": true, "finger": false})
	b.run(200)
	x, y := b.View.ToWorld(b.player, 0, 129, 60)
	if crate := b.player.Lanes[0].World.Bodies()[0].Current; x < 10 || math.Hypot(crate.X-x, crate.Y-y) > 0.3 {
		t.Errorf("the pointer is at %g, %g, and the crate at %v", x, y, crate)
	}
}
