import { el, find, icon, uniqueId } from "../common/dom";
import { figureButton } from "./figures";
import { printedAnswer } from "./print";

/**
 * Turns a question and its list of answers into buttons, and returns the right one. Any of them plays the figure, as
 * does its own Play.
 */
export function enhancePrediction(box: HTMLElement): HTMLElement | undefined {
  const question = find("p", box);
  const list = find("ul", box);
  const reply = el("p", { class: "reply", role: "status" });
  const figure = find(`#${box.dataset.figure} step-lab`);
  const answer = find("[data-right]", list);
  question.id = uniqueId();

  const items = [...list.querySelectorAll<HTMLElement>("li")];
  const choices: HTMLElement[] = items.map((item) => {
    const right = item.hasAttribute("data-right");
    const choose = (): void => {
      for (const other of choices) other.setAttribute("aria-pressed", String(other === choice));
      reply.dataset.right = String(right);
      const verdict = el("strong", {}, icon(right ? "steady" : "close"), right ? "Yes." : "No.");
      reply.replaceChildren(verdict, ` ${item.dataset.reply}`);
      // The figure is about to be brought into sight, and on a phone it would push the reply out.
      figure.style.scrollMarginTop = `${figure.getBoundingClientRect().top - reply.getBoundingClientRect().top}px`;
    };
    const choice = figureButton(item.textContent ?? "", box.dataset.figure, "", { "aria-pressed": "false" });
    choice.addEventListener("click", choose);
    return choice;
  });
  list.replaceWith(el("div", { class: "buttons", role: "group", "aria-labelledby": question.id }, ...choices), reply);
  box.append(printedAnswer(`${answer.textContent}.`));
  return choices[items.indexOf(answer)];
}
