package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

const (
	pierY = 0.8
	// The true apex is 1.8 m, and the ledge leaves a margin that only long steps use up.
	ledgeM = 1.65
	ledgeX = 15
	// Walls stand at both ends.
	levelLeft, levelRight = -3.4, 19.2
)

// gaps are the stretches of open water.
var gaps = [...]struct{ from, to float64 }{{3.3, 4.7}, {7.5, 8.8}}

var crateHomes = [...]Pose{{X: -1.7, Y: pierY + 0.9, Angle: 0.2}, {X: -2.8, Y: pierY + 0.45}}

// A level is the platformer's quay, and the loose things on it.
type level struct {
	w       *World
	crates  [len(crateHomes)]int
	parcels [8]int
	thrown  int
	buoys   [len(gaps)]int
	flag    int
	// climbs counts the times that he has got onto the ledge, and up is set while he is there.
	climbs int
	up     bool
}

func (l *level) build(w *World) {
	l.w = w
	w.horizon = append(hills(-2.2, 16), hills(13, 14)...)
	w.horizon = append(w.horizon, lighthouse(-4.1, 2.7, 0.9)...)
	w.horizon = append(w.horizon, cloud(2.9, 4.6, 1.9)...)
	w.horizon = append(w.horizon, cloud(-2.2, 4.1, 1.4)...)
	// This notch is the middle of the picture, to see the camera by.
	w.horizon = append(w.horizon, box(-0.07, 5.52, 0.07, 5.7, Steel).tapered(0.06))
	l.addQuays()
	l.addContainers()
	w.foreground = []Part{sea()}

	for n := range l.crates {
		l.crates[n] = w.addCrate(crateHomes[n], material{1, 0.6, 0}, crateParts(0.85, Crate, CrateEdge)...)
	}
	for n := range l.parcels {
		l.parcels[n] = w.addDynamic(Pose{}, material{1, 0.8, 0.15}, square(0.32, Plank).rounded(0.04), square(0.2, Crate))
	}
	for n := range l.buoys {
		l.buoys[n] = w.addMarker(l.buoy(n), box(-0.1, -0.1, 0.1, 0.34, CargoEdge).tapered(-0.06), box(-0.085, 0.12, 0.085, 0.21, Paint))
	}
	l.flag = w.addMarker(l.pennant(), Part{Pose: Pose{X: 0.32, Angle: -math.Pi / 2}, HalfW: 0.11, HalfH: 0.32, Taper: -0.1, Tone: Lane})
}

func (l *level) addQuays() {
	w := l.w
	first, last := box(-farM, -farM, gaps[0].from, pierY, Ground), box(gaps[1].to, -farM, farM, pierY, Ground)
	from, to := gaps[0].to, gaps[1].from
	w.addWalls(0.7, first, box(from, -farM, to, pierY, Plank), last)
	w.addBackdrop(
		first, box(-farM, pierY-0.16, gaps[0].from+0.04, pierY, Steel).rounded(0.04),
		last, box(gaps[1].to-0.04, pierY-0.16, farM, pierY, Steel).rounded(0.04),
		beam(from+0.2, -0.5, to-0.2, pierY-0.2, 0.1, CrateEdge), beam(from+0.2, pierY-0.2, to-0.2, -0.5, 0.1, CrateEdge),
		box(from, -farM, from+0.24, pierY, Plank), box(to-0.24, -farM, to, pierY, Plank),
		box(from-0.04, pierY-0.2, to+0.04, pierY, Plank).rounded(0.04),
	)
	for _, x := range [...]float64{-2.2, 0.4, 3, 9.1, 11.2, 15.6, 18.2} {
		w.addBackdrop(box(x-0.11, -farM, x+0.11, pierY-0.16, Plank))
	}
	for _, x := range [...]float64{1.7, 9.4} {
		w.addBackdrop(box(x-0.04, pierY, x+0.04, pierY+2.7, Ground), box(x-0.17, pierY+2.62, x+0.17, pierY+2.9, Crate).tapered(0.04),
			box(x-0.15, pierY+2.9, x+0.15, pierY+3.02, Steel).tapered(-0.1))
	}
}

func (l *level) addContainers() {
	w, top := l.w, pierY+ledgeM
	w.addWalls(0.7, box(ledgeX, 0, farM, top, 0), box(-farM, 0, levelLeft, farM, 0), box(levelRight, 0, farM, farM, 0))
	container := func(left, bottom, right float64, face, edge Tone) {
		w.addBackdrop(box(left, bottom, right, bottom+ledgeM, edge).rounded(0.05))
		for x := left + 0.22; x < right-0.4; x += 0.58 {
			w.addBackdrop(box(x, bottom+0.17, x+0.3, bottom+ledgeM-0.17, face))
		}
	}
	container(ledgeX, pierY, levelRight, Cargo, CargoEdge)
	for storey := range 3 {
		y, face, edge := pierY+ledgeM*float64(storey), Ground, Steel
		if storey == 1 {
			face, edge = Crate, CrateEdge
		}
		container(levelLeft-4.2, y, levelLeft, face, edge)
		container(levelRight, y, levelRight+4.2, face, edge)
	}
	// His feet must get over this line.
	for x := ledgeX - 0.4; x > ledgeX-2.5; x -= 0.4 {
		w.addBackdrop(box(x, top-0.015, x+0.22, top+0.015, Steel))
	}
	w.addBackdrop(box(flagX-0.035, top, flagX+0.035, top+1.9, Steel).pill())
}

const flagX = levelRight - 1

func (l *level) pennant() Pose {
	return Pose{flagX, pierY + ledgeM + 1.62, 0.12 * math.Sin(5*l.w.timeS)}
}

func (l *level) buoy(n int) Pose {
	sin, cos := math.Sincos(2.1*l.w.timeS + float64(n))
	return Pose{gaps[n].to - 0.35, 0.05 * sin, 0.15 * cos}
}

func (l *level) isParcel(solid *box2d.B2Body) bool {
	for _, parcel := range l.parcels {
		if l.w.solids[parcel] == solid {
			return true
		}
	}
	return false
}

// throw sends off the parcel that has been out longest.
func (l *level) throw(from Pose, facing float64) {
	parcel, d := l.parcels[l.thrown%len(l.parcels)], l.w.randomFor(l.thrown)
	l.thrown++
	l.w.respawn(parcel, Pose{X: from.X + 0.08*facing, Y: from.Y + 1.1})
	l.w.solids[parcel].SetLinearVelocity(vec(facing*d.between(4.6, 5.8), 14.5))
	l.w.solids[parcel].SetAngularVelocity(d.between(-6, 6))
}

// tidy takes the parcels away, and puts back each crate that is not being held.
func (l *level) tidy() {
	for _, parcel := range l.parcels {
		l.w.park(parcel)
	}
	for n, crate := range l.crates {
		if !l.w.grip.holds(crate) {
			l.w.respawn(crate, crateHomes[n])
		}
	}
	l.thrown, l.up = 0, false
}

// inPlay holds all that has not sunk, or been put through a wall by a very long step.
var inPlay = Rect{levelLeft, -2.2, levelRight, farM}

// rescue reports whether the worker is lost, and if so where he climbs out: before the gap that he fell in.
func (l *level) rescue(at Pose) (_ Pose, lost bool) {
	out := Pose{Y: pierY + restingGapM}
	for _, gap := range gaps {
		if at.X > gap.from && at.X < levelRight {
			out.X = gap.from - 2
		}
	}
	return out, !inPlay.contains(at)
}

func (l *level) review(s *stride) {
	w := l.w
	if s.standing {
		up := s.to.X > ledgeX-workerHalfM && s.to.Y > pierY+ledgeM
		if up && !l.up {
			l.climbs++
		}
		l.up = up
	}
	for n, crate := range l.crates {
		if !inPlay.contains(w.pose(crate)) && !w.grip.holds(crate) {
			w.respawn(crate, crateHomes[n])
		}
	}
	for _, parcel := range l.parcels {
		if !w.bodies[parcel].Hidden && !inPlay.contains(w.pose(parcel)) {
			w.park(parcel)
		}
	}
	for n, buoy := range l.buoys {
		w.move(buoy, l.buoy(n))
	}
	w.move(l.flag, l.pennant())
}
