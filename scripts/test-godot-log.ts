// Runs the page's logging snippet in Godot 3, in a game that changes scene, pauses, hitches and is then killed,
// as Godot's editor stops one. The command must read all that was logged.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { SNIPPETS } from "../web/src/frames/snippets";
import { run } from "./lib/shell";

const HITCH_MS = 120;

/** These three lines are all that Godot 3 spells differently. */
const RENAMED = [
  ["process_mode = PROCESS_MODE_ALWAYS", "pause_mode = PAUSE_MODE_PROCESS"],
  ["Time.get_ticks_usec", "OS.get_ticks_usec"],
  ["FileAccess.open(PATH, FileAccess.WRITE)", "File.new()\n\t\tfile.open(PATH, File.WRITE)"],
] as const;

const FILES = {
  "log.gd": RENAMED.reduce((code: string, [four, three]) => code.replace(four, three), SNIPPETS.Godot),
  "project.godot":
    '[application]\nrun/main_scene="res://level.tscn"\n[autoload]\nLog="*res://log.gd"\nGame="*res://game.gd"\n',
  "level.tscn": '[gd_scene format=2]\n[node name="Level" type="Node"]\n',
  // The hitch comes while the game is paused, and after its scene has changed.
  "game.gd": `extends Node
var frame = 0
func _ready():
\tpause_mode = PAUSE_MODE_PROCESS
func _process(_delta):
\tframe += 1
\tif frame == 100: get_tree().reload_current_scene()
\tif frame == 200: get_tree().paused = true
\tif frame == 300: OS.delay_msec(${HITCH_MS})
`,
};

async function logged(folder: string): Promise<string> {
  const godot = spawn("godot3-server", ["--path", folder], {
    env: { PATH: process.env.PATH, HOME: folder },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 120_000,
  });
  for await (const line of createInterface(godot.stdout)) {
    const [, path] = line.split("Frame times: ");
    if (!path) continue;
    godot.kill("SIGKILL");
    return path;
  }
  throw new Error("Godot ended, and wrote no frames.");
}

const folder = mkdtempSync(join(tmpdir(), "steplab-godot-"));
try {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const flags = ["run", "--scene", "none", "--loop", "fixed", "--json", "--frames", await logged(folder)];
  const { capture } = JSON.parse(run("go", ["run", "./cmd/steplab", ...flags]));
  assert.deepEqual([capture.frames, capture.skipped, capture.reading.as, capture.reading.doubt], [1200, 0, "ms", ""]);
  assert.ok(capture.worst_ms >= HITCH_MS, `The hitch is missing: ${capture.text}`);
  console.log(`Godot's log: ${capture.text}`);
} finally {
  rmSync(folder, { recursive: true });
}
