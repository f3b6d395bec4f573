// What the worker does for the page. It reads a game's code, and never runs it.

import type { CodePoint, Place, Scorecard } from "../../common/generated";
import { addLayer, type Catalogue } from "../../common/language";
import { type Proposal, proposalsFor } from "../fix/propose";
import type { Game } from "../game/game";
import { unzip } from "../game/zip";
import { type Build, build } from "./build";
import { startersFor } from "./starters";

/** A build, without its syntax trees. */
export interface Built extends Omit<Build, "sites" | "scripts"> {
  points: CodePoint[];
  accepted: Place[];
}

export const requests = {
  async language(layers: Catalogue[]): Promise<void> {
    layers.forEach(addLayer);
  },
  unzip,
  async build(game: Game): Promise<Built> {
    const { sites, scripts, ...rest } = await build(game);
    const accepted = scripts.flatMap(({ file, accepted }) => accepted.map((line) => ({ file, line })));
    return { ...rest, points: sites.map(({ point }) => point), accepted };
  },
  /** Lists lines that may start a loop that came with no page. */
  async starters(game: Game): Promise<string[]> {
    const { scripts, page } = await build(game);
    return scripts[0] && page === undefined ? startersFor(scripts[0]) : [];
  },
  /** Lists the changes to try, the likeliest first. */
  async propose([game, card]: [Game, Scorecard]): Promise<Proposal[]> {
    return proposalsFor(game, await build(game), card);
  },
};

export type Requests = typeof requests;
