import { button, el, find, messageOf, showText } from "../../common/dom";
import type { Experiment } from "../../common/figure/experiment";
import type { Part, Picture, Shot } from "../../common/generated";
import { type Palette, readPalette } from "../../common/paint/palette";
import { paintPicture } from "../../common/paint/picture";
import { save } from "../../common/save";
import * as words from "../../common/words";
import { group, partTicks, tickedParts } from "./fields";
import { FormMemory } from "./form-memory";
import { GIF_SECONDS, makeGif } from "./gif";

const WIDTH = 720;
/** A PNG is sharp on a dense screen or a slide. */
const PNG_SCALE = 2;

/** Saves what the lab has on show. The lab is paused meanwhile, so the file is what the reader sees here. */
export class PictureDialog {
  private readonly dialog = find<HTMLDialogElement>("#picture");
  private readonly form = find<HTMLFormElement>(".choices", this.dialog);
  private readonly memory = new FormMemory(this.form);
  private readonly canvas = el("canvas", { role: "img" });
  private readonly progress = el("progress", { max: 1, hidden: true, "aria-label": words.share.filming });
  private readonly problem = el("p", { class: "problem", role: "alert", hidden: true });
  private readonly gif = button(words.fill(words.share.gif, { seconds: GIF_SECONDS }), () => void this.saveGif());
  private wasPaused = false;
  private filming?: AbortController;

  constructor(private readonly experiment: Experiment) {
    find(".preview", this.dialog).append(this.canvas);
    const svg = button("SVG", () => this.saveSvg());
    const png = button("PNG", () => this.canvas.toBlob((blob) => blob && save(blob, "steplab.png")));
    find(".buttons", this.dialog).append(svg, png, this.gif, this.progress, this.problem);
    this.form.addEventListener("input", () => this.paint());
    this.dialog.addEventListener("close", () => {
      this.filming?.abort();
      experiment.do("pause", { paused: this.wasPaused });
    });
  }

  open(parts: Part[]): void {
    this.wasPaused = this.experiment.paused;
    this.experiment.do("pause", { paused: true });
    this.form.replaceChildren(group(this.experiment.def("show").label, ...partTicks(parts, false)));
    this.memory.restore();
    showText(this.problem, undefined);
    this.paint();
    this.dialog.showModal();
  }

  private get shot(): Shot {
    return { width: WIDTH, look: [{ key: "show", value: tickedParts(this.form) }] };
  }

  private get palette(): Palette {
    return readPalette(this.experiment.schema.inks, document.body);
  }

  private paint(): void {
    const picture = this.experiment.program.command("picture", this.shot);
    if (!picture) return;
    paintPicture(this.canvas, picture, this.palette, PNG_SCALE);
    this.canvas.ariaLabel = picture.description;
  }

  private saveSvg(): void {
    const svg = this.experiment.program.command("svg", this.shot);
    if (svg) save(new Blob([svg], { type: "image/svg+xml" }), "steplab.svg");
  }

  private async saveGif(): Promise<void> {
    if (this.filming) return;
    this.filming = new AbortController();
    const { signal } = this.filming;
    const { shot, progress } = this;
    const { program } = this.experiment;
    const film = (seconds: number, last: boolean): Picture => {
      const picture = program.command("film", { ...shot, seconds, last });
      if (!picture) throw program.stopped;
      return picture;
    };
    const between = async (share: number): Promise<void> => {
      progress.value = share;
      await new Promise((done) => setTimeout(done));
      signal.throwIfAborted();
    };
    progress.hidden = false;
    try {
      save(await makeGif(film, this.palette, between), "steplab.gif");
    } catch (error) {
      if (!signal.aborted) showText(this.problem, messageOf(error));
    }
    progress.hidden = true;
    this.filming = undefined;
  }
}
