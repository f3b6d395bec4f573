// The script that a figure downloads if it has its author's own scene.

import "../../../styles/own-scene.css";
import type { Experiment } from "../../common/figure/experiment";
import type { Notices } from "../../common/figure/notices";
import { addLayer, type Catalogue } from "../../common/language";
import { read } from "../../common/read";
import { refusalText } from "../../common/sandbox/refusal";
import { Sandbox } from "../../common/sandbox/sandbox";
import * as words from "../../common/words";
import type { Script } from "../host";
import { CodeBox } from "./code-box";
import { SceneError, unindented } from "./prepare";
import { Scene } from "./scene";

export interface Surroundings {
  experiment: Experiment;
  stage: HTMLElement;
  notices: Notices;
  /** The reader's version of the code, from an earlier frame. */
  edited?: string;
  onError(message: string, line?: number): void;
}

/** No more of a line than this is quoted. */
const LONGEST_LINE = 120;

function start(original: string, src: string, sandbox: Sandbox, around: Surroundings): Scene {
  const { experiment, notices } = around;
  let code = around.edited ?? original;
  const scene = new Scene(experiment, sandbox, (error) => {
    const { message = "", line } = error ?? {};
    const quoted = line && code.split("\n")[line - 1]?.trim().slice(0, LONGEST_LINE);
    const text = refusalText({ message, line });
    notices.raise("scene", quoted ? `${text}\n${quoted}` : text);
    box.mark(line);
    if (error) around.onError(text, line);
  });
  const run = (text: string): void => {
    [code, scene.edited] = [text, text === original ? undefined : text];
    scene.load(src && !text ? new SceneError(words.fill(words.own.missing, { address: src })) : text);
  };
  const box = new CodeBox(original, code, run);
  around.stage.after(box.element);
  experiment.watch(({ parts }) => box.show(parts.includes("code")));
  run(code);
  return scene;
}

export async function open({ file, src }: Script, layers: Catalogue[]): Promise<(around: Surroundings) => Scene> {
  layers.forEach(addLayer);
  const sandbox = new Sandbox(document.body, { hidden: true, title: words.own.name });
  const [written] = await Promise.all([read(file), sandbox.open()]);
  const text = written.replace(/\r\n?/g, "\n");
  // A file's lines keep their numbers.
  return (around) => start(src ? text.trimEnd() : unindented(text), src, sandbox, around);
}

window.openOwnScene = open;
