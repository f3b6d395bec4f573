// Package timestep turns frames of any length into physics steps of one length.
//
// Each frame, give an [Accumulator] the time that has passed. It answers with
// the number of steps to run, how far the picture is between the last two
// steps, and any time that a guard threw away:
//
//	frame := acc.Advance(elapsed)
//	for range frame.Steps {
//		previous = current
//		current = simulate(current, step.Seconds())
//	}
//	draw(timestep.Lerp(previous, current, frame.Alpha))
//
// The package reads no clock, owns no loop and allocates nothing per frame.
// Time is counted in integers, so a rate such as 60 Hz is exact and never
// drifts. Its types are not safe for concurrent use.
//
// A server numbers its steps with [Accumulator.EachStep], sleeps for
// [Accumulator.UntilNextStep], and gives up on lost time with
// [Accumulator.DropBacklog].
//
// [Pair], [Lerp] and [LerpAngle] blend what is drawn, [Latch] carries a button
// press to exactly one step, and [Smoother] takes the noise out of frame times.
package timestep
