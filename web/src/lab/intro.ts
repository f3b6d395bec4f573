import { find, setText, showText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import type { Guide } from "../common/generated";
import * as words from "../common/words";

/** The sentence above the lanes, which says what to do or what to watch. */
export class Intro {
  private readonly guide = find(".guide");
  private readonly watch = find(".watch", this.guide);
  private readonly changed = find(".changed", this.guide);
  /** The ready-made experiment that the reader opened. A slider that happens to pass through one opens none. */
  private opened?: Guide & { scene: string };

  constructor(private readonly experiment: Experiment) {
    this.open();
    experiment.on("setup", () => this.show());
  }

  /** Starts to guide the reader through the present settings, if they are a ready-made experiment. */
  open(): void {
    const guide = this.experiment.setup.experiment;
    this.opened = guide && { ...guide, scene: this.experiment.text("scene") };
    this.show();
  }

  reveal(): void {
    find(".intro").scrollIntoView({ block: "nearest" });
  }

  private show(): void {
    const { scene, experiment: present } = this.experiment.setup;
    if (this.opened?.scene !== this.experiment.text("scene")) this.opened = undefined;
    const { opened } = this;
    this.guide.hidden = !opened;
    if (opened) {
      setText(this.watch, opened.watch);
      setText(this.changed, words.fill(words.lab.changed, { name: opened.name }));
      this.guide.classList.toggle("edited", present?.name !== opened.name);
    }
    // The harbour is there for the spiral. Any other scene has its own story to tell.
    const tellsStory = !opened && this.experiment.text("scene") !== "harbour";
    const story = `${scene.about} ${scene.hint}`;
    find(".lead").hidden = Boolean(opened) || tellsStory;
    showText(find(".story"), tellsStory ? story : "");
    showText(find(".about"), tellsStory ? "" : story);
  }
}
