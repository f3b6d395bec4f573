/** Code that logs a game's frame times in a form that Steplab reads, by where it runs. */
export const SNIPPETS = {
  JavaScript: `const times = [];
let last;
// Call this each time that you draw, with the frame's timestamp.
// After 1,200 frames, copy what it prints and paste it here.
function logFrame(now) {
  if (last !== undefined) times.push((now - last).toFixed(3));
  last = now;
  if (times.length === 1200) console.log(["frametime (ms)", ...times].join("\\n"));
}`,

  Unity: `// Add this to an empty object in the first scene.
// After 1,200 frames it writes frames.csv, and logs where.
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;

public class FrameLog : MonoBehaviour {
  const int Frames = 1200, WarmUp = 2;
  readonly List<float> times = new List<float>(WarmUp + Frames);
  void Awake() => DontDestroyOnLoad(gameObject);
  void Update() {
    // Time.deltaTime is clamped and scaled, so it hides long frames.
    times.Add(Time.unscaledDeltaTime * 1000);
    if (times.Count < WarmUp + Frames) return;
    enabled = false;
    string path = Path.Combine(Application.persistentDataPath, "frames.csv");
    var rows = times.Skip(WarmUp).Select(ms => System.FormattableString.Invariant($"{ms:F3}"));
    File.WriteAllLines(path, rows.Prepend("frametime (ms)"));
    Debug.Log("Frame times: " + path);
  }
}`,

  Godot: `# Godot 4. Add this as an autoload, so that it outlives a change of scene.
# After 1,200 frames it writes frames.csv, and prints where.
extends Node

const FRAMES = 1200
const PATH = "user://frames.csv"
var times := []
var last := 0

func _ready():
\tprocess_mode = PROCESS_MODE_ALWAYS

# delta is smoothed and clamped, so this reads the clock.
func _process(_delta):
\tvar now := Time.get_ticks_usec()
\tif last > 0:
\t\ttimes.append((now - last) / 1000.0)
\tlast = now
\tif times.size() == FRAMES:
\t\tset_process(false)
\t\tvar file := FileAccess.open(PATH, FileAccess.WRITE)
\t\tfile.store_line("frametime (ms)")
\t\tfor ms in times:
\t\t\tfile.store_line("%.3f" % ms)
\t\tfile.close()
\t\tprint("Frame times: ", ProjectSettings.globalize_path(PATH))`,
};
