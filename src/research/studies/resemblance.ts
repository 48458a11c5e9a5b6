import { pick } from "../../core/lists.ts";
import { type Context, inStage, type Task } from "../../core/runtime.ts";
import { largest } from "../../core/vectors.ts";
import type { Resemblance } from "../../insights/advice/resemblance/schema.ts";
import { measureTask } from "../../insights/metrics/measure-all.ts";
import { whyUnjudgeable } from "../../style/models/sufficiency.ts";
import { extract } from "../../style/views/extraction.ts";
import type { SourceText } from "../../syntax/source.ts";
import type { StudyModel } from "./model.ts";
import { type FileTraits, traitValue } from "./traits.ts";
import { marginOf, scoreWithViews } from "./view-classifier.ts";
import { beatsChance, distinctiveOf } from "./wording.ts";

const DIFFERENCES_OF_EACH_KIND = 2;

function judge(
  model: StudyModel,
  file: FileTraits,
  scores: readonly number[],
  shortfall?: string,
): Resemblance {
  const { attribute, balancedAccuracy, interval, chance, testedAuthors } = model;
  const study = { attribute, balancedAccuracy, interval, chance, testedAuthors };
  const declined = (reason: string): Resemblance => ({ verdict: "not-enough-evidence", reason, ...study });
  if (!beatsChance(interval, chance, model.p)) return declined("the study could not tell its groups apart");
  if (model.confoundedBy) return declined(`the study could not tell ${attribute} from ${model.confoundedBy}`);
  if (shortfall) return declined(shortfall);
  if (marginOf(scores) <= model.leastMargin)
    return declined("the file is about as like one group as another");
  const group = largest(scores, 1)[0]!;
  const differences = distinctiveOf(model.traits, group, DIFFERENCES_OF_EACH_KIND).map((trait) => {
    const { typical, typicalOfOthers, effect } = trait.groups[group]!;
    const { kind, name } = trait;
    return { kind, name, group: typical, others: typicalOfOthers, here: traitValue(trait, [file]), effect };
  });
  return { verdict: "resembles", group: model.groups[group]!, differences, ...study };
}

export const resembleTask: Task<
  { texts: readonly SourceText[]; models: readonly StudyModel[] },
  Resemblance[][]
> = {
  name: "resemble",
  async run({ texts, models }, host) {
    const families = [...new Set(models.flatMap((model) => model.families))];
    const samples = await extract({ families, texts }, host);
    const measures = await measureTask.run(texts, host);
    const scores = models.map((model) => {
      const views = model.families.map((family) => families.indexOf(family));
      return scoreWithViews(
        model.classifier,
        samples.map(({ features }) => pick(features, views)),
      );
    });
    return texts.map(({ source, language }, at) => {
      const file = { source, habits: samples[at]!.habits, metrics: measures[at] };
      return models.map((model, place) =>
        judge(
          model,
          file,
          scores[place]![at]!,
          whyUnjudgeable(samples[at]!, language, new Set(model.languages)),
        ),
      );
    });
  },
};

/** For each text, which group of each study its style is most like. No text's result depends on the others. */
export function resemblancesOf(
  texts: readonly SourceText[],
  models: readonly StudyModel[],
  context: Context,
): Promise<Resemblance[][]> {
  const plain = texts.map(({ source, language, prose }) => ({ source, language, prose }));
  return inStage("Comparing with groups", plain, context, (some, runner) =>
    runner.run(resembleTask, { texts: some, models }),
  );
}
