import { normaliseSource } from "../../core/document.ts";
import { type Context, type Host, inStage, type Task } from "../../core/runtime.ts";
import { findLanguage } from "../../syntax/languages.ts";
import { loadOutliner } from "../../syntax/parser.ts";
import { type SourceText, withSource } from "../../syntax/source.ts";
import { type Measures, measure, measurePreprocessed } from "./measure.ts";

/** Gives the same result as `measure`, but parses C and C++ only once. */
async function measureText(text: SourceText, loadWasm: Host["loadWasm"]): Promise<Measures | undefined> {
  const language = findLanguage(text.language);
  if (!language) return undefined;
  return language.dialect.preprocessed
    ? measurePreprocessed(normaliseSource(text.source), language, await loadOutliner(language, loadWasm))
    : withSource(text, loadWasm, measure);
}

export const measureTask: Task<readonly SourceText[], (Measures | undefined)[]> = {
  name: "measure",
  async run(texts, { loadWasm }) {
    const all: (Measures | undefined)[] = [];
    for (const text of texts) all.push(await measureText(text, loadWasm));
    return all;
  },
};

/** Measures each text, on every thread. */
export function measureAll(
  texts: readonly SourceText[],
  context: Context,
): Promise<(Measures | undefined)[]> {
  const plain = texts.map(({ source, language }) => ({ source, language }));
  return inStage("Measuring", plain, context, (some, runner) => runner.run(measureTask, some));
}
