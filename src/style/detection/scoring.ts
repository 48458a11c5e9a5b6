import { normaliseSource } from "../../core/document.ts";
import { pick, range } from "../../core/lists.ts";
import { type Context, inStage, type Task } from "../../core/runtime.ts";
import { largest } from "../../core/vectors.ts";
import { findLanguage } from "../../syntax/languages.ts";
import { type SourceText, tokenisedCode } from "../../syntax/source.ts";
import { listedLines } from "../explanation/line-weights.ts";
import { heaviestLines } from "../explanation/shading.ts";
import { indexOfColumns, rowsOf } from "../learners/linear/columns.ts";
import { marginsAt, type Separator } from "../learners/linear/separator.ts";
import type { SeparatorClassifier } from "../models/classifier.ts";
import type { Model } from "../models/model.ts";
import { familyNamed } from "../views/families.ts";
import { featuresOf } from "../views/family.ts";
import type { Detector } from "./detector.ts";
import { weighLines } from "./line-weights.ts";
import type { DetectionLine } from "./schema.ts";
import { type Description, describeText } from "./views/description.ts";

export type DetectorModel = Model & { readonly classifier: SeparatorClassifier; readonly detector: Detector };

export function isDetectorModel(model: Model): model is DetectorModel {
  return model.classifier.kind === "separator" && model.detector !== undefined;
}

export interface DetectorScore extends Description {
  /** Higher is more like the machines' training files. It means nothing without people's scores beside it. */
  readonly score: number;
  /** Present if lines were asked for. `generator` is a position in the detector's names. */
  readonly detail?: {
    readonly lines: DetectionLine[];
    readonly lineCount: number;
    readonly generator?: number;
  };
}

interface Scoring {
  readonly families: readonly string[];
  readonly unparsed?: readonly string[];
  readonly sides: Separator;
  readonly generators?: Separator;
  readonly texts: readonly SourceText[];
  readonly mostLines: number;
}

/** The neutral views need no parse. */
export const scoreDetectionTask: Task<Scoring, DetectorScore[]> = {
  name: "score-detection",
  async run({ families: names, unparsed, sides, generators, texts, mostLines }): Promise<DetectorScore[]> {
    const families = names.map(familyNamed);
    const indexes = sides.views.map(indexOfColumns);
    const generatorIndexes = generators?.views.map(indexOfColumns);

    return texts.map((text) => {
      const language = unparsed?.includes(text.language) ? undefined : findLanguage(text.language);
      const source = tokenisedCode(normaliseSource(text.source), language);
      const features = featuresOf(families, source);
      const row = rowsOf(sides.views, [features], indexes);
      const scored = { ...describeText(text), score: marginsAt(sides, row, 0)[1]! };
      if (mostLines === 0) return scored;
      const weights = weighLines(source, families, sides, indexes, row);
      const written = listedLines(source.text);
      const visible = range(written.length).filter((line) => /\S/.test(written[line]!));
      const lines = pick(visible, heaviestLines(pick(weights, visible), mostLines)).map((line) => ({
        line: line + 1,
        text: written[line]!,
        weight: weights[line]!,
      }));
      const generator =
        generators &&
        largest(marginsAt(generators, rowsOf(generators.views, [features], generatorIndexes), 0), 1)[0];
      return { ...scored, detail: { lines, lineCount: written.length, generator } };
    });
  },
};

/** Scores the texts. With `mostLines`, it also finds the heaviest lines and the likeliest generator. */
export function scoreForDetection(
  { classifier, detector }: DetectorModel,
  texts: readonly SourceText[],
  context: Context,
  mostLines: number = 0,
): Promise<DetectorScore[]> {
  return inStage("Scoring", texts, context, (some, runner) =>
    runner.run(scoreDetectionTask, {
      families: classifier.families,
      unparsed: classifier.unparsed,
      sides: classifier.state,
      generators: mostLines > 0 ? detector.generators?.separator : undefined,
      texts: some.map(({ source, language, prose }) => ({ source, language, prose })),
      mostLines,
    }),
  );
}
