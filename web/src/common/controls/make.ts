import type { Experiment } from "../figure/experiment";
import { ALL_LANES, type Def } from "../generated";
import { BurnControl, SelectControl, SwitchControl, TextControl } from "./choice-controls";
import type { Control, Scope } from "./control";
import { NumberControl } from "./number-control";

function construct(experiment: Experiment, def: Def, scope: Scope, signal?: AbortSignal): Control {
  if (def.range) return new NumberControl(experiment, def, scope, def.range);
  if (def.key === "burn") return new BurnControl(experiment, def, scope, signal);
  if (def.choices.some((choice) => choice.value === "on")) return new SwitchControl(experiment, def, scope);
  return def.choices.length ? new SelectControl(experiment, def, scope) : new TextControl(experiment, def, scope);
}

/** Makes the control that suits a row of the settings table. It follows the setting until the signal aborts. */
export function makeControl(
  experiment: Experiment,
  key: string,
  scope: Scope = () => ALL_LANES,
  signal?: AbortSignal,
): Control {
  const control = construct(experiment, experiment.def(key), scope, signal);
  experiment.watch(() => control.refresh(), signal);
  return control;
}
