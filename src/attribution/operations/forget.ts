import { InputError } from "../../core/errors.ts";
import { counted, someOf } from "../../core/wording.ts";
import { tidyName } from "../../platform/intake/assemble.ts";
import type { Implementation } from "../../platform/operation/operation.ts";
import type { Run } from "../../platform/operation/run.ts";
import { checkModelOutput, saveModel } from "../../platform/store/save-model.ts";
import type { Model } from "../../style/models/model.ts";
import { withForgotten } from "../enrolment.ts";
import type { ForgetInput, ForgetResult } from "./forget.declaration.ts";
import { forgetText } from "./forget.text.ts";
import { summarise } from "./model-summary.ts";

function checkNames({ authors }: Model, names: ReadonlySet<string>, path: string): void {
  if (names.size === 0) throw new InputError("No author was named.\nName at least one to forget.");
  for (const name of names) {
    if (authors.includes(name)) continue;
    const alike = authors.filter((author) => author.toLowerCase().includes(name.toLowerCase()));
    throw new InputError([
      `${path} has no author "${name}".`,
      `Choose from: ${someOf((alike.length > 0 ? alike : authors).toSorted(), 20)}.`,
    ]);
  }
  if (authors.length - names.size < 2) {
    throw new InputError(
      `That would leave ${path} with fewer than two authors.\nDelete the model, or enrol others first.`,
    );
  }
}

function whatRemains({ classifier }: Model, trainedFiles: number): string {
  if (trainedFiles === 0) {
    return "These files were enrolled after training and never touched the weights, so nothing of them stays in this model.";
  }
  return [
    `The weights were learned partly from ${counted(trainedFiles, "of these files", "of these files")}, and they are unchanged.`,
    ...(classifier.kind === "recipe"
      ? [
          "They, and all that was fitted for the model's features, still reflect that work. Someone with the model and a sample of it might tell that it was used.",
        ]
      : [
          "They still hold hashes of character runs, words and whole lines that recurred in that work, and what was learned from them.",
          "Someone with the model and a sample of the work could probably tell that it was used, or confirm a guessed line.",
        ]),
    "To be rid of that, train a new model on a corpus without this work, and delete this one and its copies.",
  ].join(" ");
}

/** Removes authors from a model without training it again, and says what of them stays. */
async function forget(options: ForgetInput, run: Run): Promise<ForgetResult> {
  const { output = options.model } = options;
  const before = await run.loadModel(options.model);
  await checkModelOutput(output);
  const names = new Set(options.authors.map(tidyName));
  checkNames(before, names, options.model);
  const model = await withForgotten(before, names);
  const trainedIn = ({ files }: Model): number => files.trained.reduce((count, flag) => count + flag, 0);
  const trained = trainedIn(before) - trainedIn(model);
  return {
    ...summarise(model),
    removed: {
      authors: names.size,
      documents: before.files.ids.length - model.files.ids.length,
      trainedOn: trained,
    },
    remains: whatRemains(model, trained),
    output,
    bytes: await saveModel(output, model),
    ...run.diagnostics(),
  };
}

export const forgetImplementation: Implementation<ForgetInput, ForgetResult> = {
  run: forget,
  text: forgetText,
};
