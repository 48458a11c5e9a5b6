import type { AuthoredDocument } from "../src/core/document.ts";
import { indicesByValue } from "../src/core/lists.ts";
import { type Context, inTurn, silent } from "../src/core/runtime.ts";
import { grouped, percent } from "../src/core/wording.ts";
import type { Measures } from "../src/insights/metrics/measure.ts";
import { measureAll } from "../src/insights/metrics/measure-all.ts";
import { rewriteAll } from "../src/insights/rewriting/rewrite.ts";
import { readTaskInputs } from "../src/platform/intake/task-inputs/read.ts";
import { Sandbox } from "../src/platform/sandbox/sandbox.ts";
import { inlineRunner } from "../src/platform/threads/inline.ts";
import type { Benchmark, Corpora } from "./corpora.ts";
import { openSyntaxCheck } from "./syntax-check.ts";

/** The rules were developed on aisoco-train. This takes 1,000 files of aisoco-dev. */
const EVERY = 25;
const context: Context = { runner: inlineRunner, progress: silent };

/** "unchecked": the original does not compile, ends well within half a second on no input, or varies by itself. */
type Verdict = "same" | "broken" | "unchecked";
type Check = (original: AuthoredDocument, rewritten: string) => Promise<Verdict>;

/** Lines play no part: fewer tokens or a plainer flow, and no more paths or nesting than before. */
function isImproved(before: Measures, after: Measures): boolean {
  const isNoWorse = after.cyclomatic <= before.cyclomatic && after.cognitive <= before.cognitive;
  return isNoWorse && (after.volume < before.volume || after.cognitive < before.cognitive);
}

async function byRunning(corpora: Corpora, name: string): Promise<Check> {
  const [hasty, patient] = [await Sandbox.open({ limits: { seconds: 0.5 } }), await Sandbox.open()];
  const { inputs } = await readTaskInputs([corpora.path(`${name}-inputs`)]);
  return async ({ source, language, task }, rewritten) => {
    const all = inputs.of(task).map(({ stdin }) => stdin);
    const before = await hasty.run({ source, language }, all);
    const ended = before.compiled
      ? before.runs.flatMap(({ status, stdout }, index) =>
          status === "ok" ? [{ stdin: all[index]!, stdout }] : [],
        )
      : [];
    if (ended.length === 0) return "unchecked";
    const isSame = async (text: string): Promise<boolean> => {
      const again = await patient.run(
        { source: text, language },
        ended.map(({ stdin }) => stdin),
      );
      return (
        again.compiled &&
        again.runs.every(({ status, stdout }, index) => status === "ok" && stdout === ended[index]!.stdout)
      );
    };
    if (await isSame(rewritten)) return "same";
    for (let repeat = 0; repeat < 5; repeat++) if (!(await isSame(source))) return "unchecked";
    return "broken";
  };
}

async function byCompiling(corpora: Corpora): Promise<Check> {
  const compiles = await openSyntaxCheck(corpora.scratchPath("headers"));
  return async ({ source }, rewritten) => {
    if (await compiles(rewritten)) return "same";
    return (await compiles(source)) ? "broken" : "unchecked";
  };
}

async function rewritingRow(
  name: string,
  records: readonly AuthoredDocument[],
  check: Check,
): Promise<string[]> {
  const results = await rewriteAll(
    records.map((record) => ({ ...record, isShared: false, removeNames: true })),
    context,
  );
  const changed = results.flatMap((result, index) =>
    "edits" in result && result.edits.length > 0
      ? [{ original: records[index]!, source: result.source, language: records[index]!.language }]
      : [],
  );
  const before = await measureAll(
    changed.map(({ original }) => original),
    context,
  );
  const after = await measureAll(changed, context);
  const share = (test: (before: Measures, after: Measures) => boolean): string =>
    percent(before.filter((each, index) => test(each!, after[index]!)).length / records.length);
  const verdicts = indicesByValue(
    await inTurn(changed, inlineRunner, ({ original, source }) => check(original, source)),
  );
  for (const index of verdicts.get("broken") ?? []) console.error(`broken: ${changed[index]!.original.id}`);
  return [
    name,
    grouped(records.length),
    grouped(results.filter((result) => "reason" in result).length),
    grouped(changed.length),
    share(isImproved),
    share((a, b) => b.cognitive < a.cognitive),
    share((a, b) => b.cognitive > a.cognitive || b.cyclomatic > a.cyclomatic),
    ...(["same", "unchecked", "broken"] as const).map((verdict) =>
      grouped(verdicts.get(verdict)?.length ?? 0),
    ),
  ];
}

export const rewrite: Benchmark = async function* (corpora) {
  yield [
    "Corpus",
    "Files",
    "Refused",
    "Changed",
    "Improved",
    "Less cognitive complexity",
    "More complex",
    "Checked and sound",
    "Original fails or varies",
    "Broken",
  ];
  for (const name of ["cpack", "gcj2016-python"])
    yield rewritingRow(`${name}, run`, corpora.records(name), await byRunning(corpora, name));
  const sample = corpora.records("aisoco-dev").filter((_, index) => index % EVERY === 0);
  yield rewritingRow("aisoco-dev, compiled", sample, await byCompiling(corpora));
};
