import { button, el, find, messageOf } from "../common/dom";
import { LoadError, loadModule } from "../common/program/load";
import { Program } from "../common/program/program";
import { DrillForm } from "./drill-form";

/** Loads the program when the drills come near. Until then, and if that fails, each shows a worked first question. */
export function enhanceDrills(section: HTMLElement): void {
  const loader = find(".drill-loader", section);
  const message = el("p", { role: "status" });
  let stale = false;
  const retry = button("Try again", () => (stale ? location.reload() : void load(true)), { hidden: true });
  loader.append(message, retry);

  async function load(fresh: boolean): Promise<void> {
    message.className = "";
    message.textContent = "Loading the drills…";
    try {
      const program = await Program.start(await loadModule(PROGRAMS.light, fresh, () => {}));
      // A second press of the button may have got there first.
      if (loader.hidden) return;
      const boxes = [...section.querySelectorAll<HTMLElement>(".drill")];
      // A form takes the place of what may have the focus.
      const focused =
        document.activeElement === retry ? 0 : boxes.findIndex((box) => box.contains(document.activeElement));
      const forms = boxes.map((box) => new DrillForm(box, program));
      forms[focused]?.focus();
      loader.hidden = true;
    } catch (error) {
      stale = error instanceof LoadError && error.stale;
      message.className = "problem";
      message.textContent = `The drills cannot be marked. ${messageOf(error)}`;
      retry.textContent = stale ? "Reload the page" : "Try again";
      retry.hidden = false;
    }
  }

  const nearby = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      nearby.disconnect();
      void load(false);
    },
    { rootMargin: "1200px" },
  );
  nearby.observe(section);
}
