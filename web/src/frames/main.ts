import "../../styles/frames.css";
import "../common/locale";
import { recall } from "../common/captures/kept";
import { find, setText } from "../common/dom";
import { preparePage } from "../common/page";
import * as words from "../common/words";
import { Capture } from "./capture";
import { makeLogging } from "./logging";
import { mountSources } from "./sources";
import { StoredFiles } from "./stored-files";
import { Task } from "./task";

/** A reader who came from the lab goes back to the experiment that they left there. */
function linkBackToLab(): void {
  const [from = "", query] = document.referrer.split("?");
  const isLab = [".", "index.html"].some((name) => new URL(name, location.href).href === from);
  if (isLab && query) find<HTMLAnchorElement>("nav a").search = query;
}

async function main(): Promise<void> {
  await preparePage();
  linkBackToLab();
  const announce = (text: string): void => setText(find(".spoken"), text);
  const stored = new StoredFiles();
  const capture = new Capture(announce, stored);
  const task = new Task(announce, words.capture.unchanged);
  find(".logging .help").before(makeLogging());
  mountSources(find(".sources"), task, (source, attempt) => capture.open(source, attempt));
  find(".sources").append(stored.others);
  const { handed, kept, lost } = await recall();
  if (task.started) return;
  const source = handed ?? kept;
  if (source) task.start((attempt) => capture.resume(source, handed && kept, attempt));
  else void stored.show();
  if (lost) task.remark(words.fill(words.capture.gone, { name: lost }));
}

void main();
