import { InputError } from "../../../core/errors.ts";
import { inTurn, type Progress } from "../../../core/runtime.ts";
import { counted, grouped } from "../../../core/wording.ts";
import type { ChatRewriter } from "../../../platform/operation/chat.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { writeOutput } from "../../../platform/store/output.ts";
import type { ProgramPair } from "../../pairs/pair.ts";
import { readOutputs } from "./read.ts";
import type { ScorePairsResult } from "./score.declaration.ts";

/** What one generator made of each pair, if anything. */
export interface Generated {
  readonly name: string;
  readonly outputs: readonly (string | undefined)[];
}

function warnOfGaps(run: Run, { name, outputs }: Generated): void {
  const missing = outputs.filter((output) => output === undefined).length;
  if (missing > 0)
    run.warn(
      `${name} gave nothing for ${grouped(missing)} of ${counted(outputs.length, "pair")}; each scores 0.`,
    );
}

/** The file may answer any of `all` the pairs, and not only those that are scored. */
export async function fromFile(
  run: Run,
  path: string,
  pairs: readonly ProgramPair[],
  all: readonly ProgramPair[],
): Promise<Generated> {
  const { records, ledger } = await readOutputs(path, new Set(all.map(({ id }) => id)));
  run.record({ documents: [], ledger });
  const byId = new Map(records.map(({ id, output }) => [id, output]));
  const generated = { name: path, outputs: pairs.map(({ id }) => byId.get(id)) };
  warnOfGaps(run, generated);
  return generated;
}

/** The model is given the source alone: the only better solution of its task at hand is the target. */
export async function fromEndpoint(
  run: Run,
  rewriter: ChatRewriter,
  pairs: readonly ProgramPair[],
  savePath: string | undefined,
  progress: Progress,
): Promise<Generated & Pick<ScorePairsResult, "endpoint">> {
  const advance = progress("Asking", pairs.length);
  const answers = await inTurn(pairs, rewriter.pace, async ({ id, source, language }) => {
    const answer = await rewriter.ask({ source, language });
    advance(1);
    return { id, ...answer };
  }).finally(() => rewriter.close());
  const missing = answers.filter((answer) => "reason" in answer);
  if (missing.length === pairs.length)
    throw new InputError([
      `The model gave no program at all. For the first, ${missing[0]!.reason}.`,
      "Check the server, --model and the limits.",
    ]);
  if (savePath !== undefined) {
    const lines = answers
      .filter((answer) => "source" in answer)
      .map(({ id, source }) => `${JSON.stringify({ ductusOutput: 1, id, output: source })}\n`);
    await writeOutput(savePath, lines.join(""));
  }
  const generated = {
    name: "endpoint",
    outputs: answers.map((each) => ("source" in each ? each.source : undefined)),
  };
  warnOfGaps(run, generated);
  return { ...generated, endpoint: { model: rewriter.model, missing } };
}
