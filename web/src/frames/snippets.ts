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

  Unity: `// Add this to any object. It writes frames.csv when the game stops.
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;

public class FrameLog : MonoBehaviour {
  readonly List<float> times = new List<float>(100000);
  // Time.deltaTime is clamped and scaled, so it hides long frames.
  void Update() => times.Add(Time.unscaledDeltaTime * 1000);
  void OnDestroy() {
    string path = Path.Combine(Application.persistentDataPath, "frames.csv");
    var rows = times.Skip(2).Select(ms => System.FormattableString.Invariant($"{ms:F3}"));
    File.WriteAllLines(path, rows.Prepend("frametime (ms)"));
    Debug.Log("Frame times: " + path);
  }
}`,

  Godot: `# Godot 4. Attach this to any node. It writes frames.csv when the game stops.
extends Node

var rows := PackedStringArray(["frametime (ms)"])
var last := 0

# delta is smoothed and clamped, so this reads the clock.
func _process(_delta):
\tvar now := Time.get_ticks_usec()
\tif last > 0:
\t\trows.append("%.3f" % ((now - last) / 1000.0))
\tlast = now

func _exit_tree():
\tvar file := FileAccess.open("user://frames.csv", FileAccess.WRITE)
\tfile.store_line("\\n".join(rows))
\tprint("Frame times: ", file.get_path_absolute())`,
};
