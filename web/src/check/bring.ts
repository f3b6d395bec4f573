import { button, el, find } from "../common/dom";
import { acceptDrops } from "../common/drop";
import * as words from "../common/words";
import { type Brought, chosen, dropped } from "./game/open";

/** Lets the reader drop a game on the page, or choose its folder or its files. */
export function acceptGames(onBrought: (brought: Promise<Brought>) => void): void {
  acceptDrops(words.checker.drop, (_, data) => onBrought(dropped(data)));
  const chooser = (label: string, attributes: Record<string, boolean>): Node[] => {
    const input = el("input", { type: "file", hidden: true, ...attributes });
    input.onchange = () => {
      if (input.files?.length) onBrought(Promise.resolve(chosen([...input.files])));
      input.value = "";
    };
    return [button(label, () => input.click()), input];
  };
  find(".bring").append(
    ...chooser(words.checker.openFiles, { multiple: true }),
    ...chooser(words.checker.openFolder, { webkitdirectory: true }),
  );
}
