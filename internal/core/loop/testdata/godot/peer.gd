# Sleeps through the frame times in STEPLAB_FRAMES, which are microseconds, and prints the steps of each frame.
extends MainLoop

var frames = OS.get_environment("STEPLAB_FRAMES").split(" ")
var steps = 0
var answer = "steps"
# The first frame only starts the clock.
var frame = -1


func _initialize():
	# With no window, the engine would add a sleep of its own to each frame.
	OS.low_processor_usage_mode_sleep_usec = 0
	if OS.has_environment("STEPLAB_NO_JITTER_FIX"):
		Engine.physics_jitter_fix = 0


func _iteration(_delta):
	steps += 1


func _idle(_delta):
	if frame >= 0:
		answer += " %d" % steps
	steps = 0
	frame += 1
	if frame == frames.size():
		print(answer)
		return true
	OS.delay_usec(int(frames[frame]))
	return false
