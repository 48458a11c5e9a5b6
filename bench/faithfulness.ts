import { format } from "@wasm-fmt/clang-format";
import { explainDocument } from "../src/attribution/explanation/explanation.ts";
import type { WeighedLine } from "../src/attribution/explanation/schema.ts";
import { normaliseSource } from "../src/core/document.ts";
import { mean, range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { type Context, silent } from "../src/core/runtime.ts";
import { grouped, percent } from "../src/core/wording.ts";
import { loadModel } from "../src/platform/store/load-model.ts";
import { loadWasm } from "../src/platform/threads/host.ts";
import { inlineRunner } from "../src/platform/threads/inline.ts";
import { countHabits } from "../src/style/habits/counting.ts";
import { looksMachineFormatted } from "../src/style/habits/formatting.ts";
import { scoreTexts } from "../src/style/models/scoring.ts";
import { type SourceText, withSource } from "../src/syntax/source.ts";
import type { Benchmark } from "./corpora.ts";
import { ductus } from "./measure.ts";

const AUTHORS = 40;
const FILES = 200;
const context: Context = { runner: inlineRunner, progress: silent };

/** Positions of lines with text, in the order in which to remove them. */
type Order = (lines: readonly WeighedLine[], visible: number[], random: Random) => number[];

const orders: Record<string, Order> = {
  "most for": (lines, visible) => visible.sort((a, b) => lines[b]!.weight - lines[a]!.weight),
  random: (_, visible, random) => random.shuffled(visible),
  // Heavy lines tend to be long, so length alone is the harder baseline.
  longest: (lines, visible) => visible.sort((a, b) => lines[b]!.text.length - lines[a]!.text.length),
  "most against": (lines, visible) => visible.sort((a, b) => lines[a]!.weight - lines[b]!.weight),
};

function without(lines: readonly WeighedLine[], order: Order, share: number, random: Random): string {
  const visible = range(lines.length).filter((at) => lines[at]!.text.trim() !== "");
  const removed = new Set(order(lines, visible, random).slice(0, Math.ceil(share * visible.length)));
  return lines.flatMap(({ text }, at) => (removed.has(at) ? [] : [text])).join("\n");
}

export const faithfulness: Benchmark = async function* (corpora) {
  const path = corpora.scratchPath("faithfulness.ductus");
  ductus("train", corpora.write("train", corpora.aisoco("train", 1, AUTHORS)), "-o", path);
  const model = await loadModel(path);
  const random = new Random(1, "faithfulness");
  const cases = [];
  for (const record of random.shuffled(corpora.aisoco("dev", 1, AUTHORS)).slice(0, FILES)) {
    const document = { ...record, source: normaliseSource(record.source) };
    const { explanation } = await explainDocument(model, document, {}, context);
    cases.push({
      ...explanation,
      language: record.language,
      ending: document.source.endsWith("\n") ? "\n" : "",
    });
  }
  const before = mean(cases.map(({ candidate }) => candidate.score)).toFixed(3);
  yield [
    `Lines removed from ${FILES} files`,
    `Fall in score, from ${before}`,
    "Fall in lead",
    "No longer first",
  ];
  for (const share of [0.1, 0.2]) {
    for (const [name, order] of Object.entries(orders)) {
      const cut = cases.map((each) => ({
        ...each,
        source: without(each.lines, order, share, random) + each.ending,
      }));
      const falls = await scoreTexts(model.classifier, cut, context, ({ scores }, { candidate, lead }) => {
        const label = model.authors.indexOf(candidate.author);
        const score = scores.byClass[label]!;
        const left = score - Math.max(...scores.byClass.filter((_, other) => other !== label));
        return { score: candidate.score - score, lead: lead - left, lost: Number(left < 0) };
      });
      yield [
        `${percent(share, 0)}, ${name}`,
        mean(falls.map(({ score }) => score)).toFixed(3),
        mean(falls.map(({ lead }) => lead)).toFixed(3),
        percent(mean(falls.map(({ lost }) => lost))),
      ];
    }
  }
};

export const formatting: Benchmark = async function* (corpora) {
  const row = async (name: string, texts: readonly SourceText[]): Promise<string[]> => {
    const flagged: number[] = [];
    for (const text of texts)
      flagged.push(Number(looksMachineFormatted(await withSource(text, loadWasm, countHabits))));
    return [name, grouped(texts.length), percent(mean(flagged))];
  };
  yield ["Corpus", "Files", "Look machine-formatted"];
  for (const name of ["gcj2017-cpp", "gcj2017-cpp-formatted", "gcj2016-python", "cpack"])
    yield await row(name, corpora.records(name));
  const sample = new Random(1, "formatting").shuffled(corpora.records("gcj2017-cpp")).slice(0, FILES);
  for (const style of ["LLVM", "Google", "Microsoft"]) {
    const texts = sample.map((text) => ({ ...text, source: format(text.source, "main.cpp", style) }));
    yield await row(`gcj2017-cpp through clang-format, ${style} style`, texts);
  }
};
