import { availableParallelism } from "node:os";
import { inTurn, type Progress } from "../../../core/runtime.ts";
import { counted, grouped } from "../../../core/wording.ts";
import { Behaviour } from "../../../insights/changes/behaviour.ts";
import type { Run } from "../../../platform/operation/run.ts";
import type { Running } from "../../../platform/operation/running.ts";
import type { ProgramPair } from "../../pairs/pair.ts";
import type { Generated } from "./generators.ts";

/**
 * Says whether each output passes, or why none can be judged. The copy is run like the rest, which shows up a
 * source that is not deterministic.
 */
async function passesOf(
  behaviour: Behaviour,
  outputs: readonly (string | undefined)[],
): Promise<boolean[] | string> {
  if (behaviour.shortfall !== undefined) return behaviour.shortfall;
  const passing = new Set<string | undefined>();
  for (const output of new Set(outputs)) {
    const check = output === undefined ? undefined : await behaviour.check(output, true);
    if (check?.status === "compiled") return check.message;
    if (check?.status === "passed") passing.add(output);
  }
  return outputs.map((output) => passing.has(output));
}

/** For each pair whose source gives something to compare with, whether each generator's output passes. */
export async function runOutputs(
  run: Run,
  { runner, inputs }: Running,
  pairs: readonly ProgramPair[],
  generated: readonly Generated[],
  progress: Progress,
): Promise<boolean[][]> {
  const advance = progress("Running", pairs.length);
  const outcomes = await inTurn(
    [...pairs.entries()],
    { threads: availableParallelism() },
    async ([at, pair]) => {
      const outputs = generated.map((each) => each.outputs[at]);
      const outcome = await passesOf(await Behaviour.of(pair, inputs.of(pair.task), runner), outputs);
      advance(1);
      return outcome;
    },
  );
  const left = outcomes.filter((outcome) => typeof outcome === "string");
  if (left.length > 0)
    run.warn(
      `The pass rate leaves out ${grouped(left.length)} of ${counted(pairs.length, "pair")}. For the first, ${left[0]}.`,
    );
  return outcomes.map((outcome) => (typeof outcome === "string" ? [] : outcome));
}
