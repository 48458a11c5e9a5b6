import { pick, range } from "../../core/lists.ts";
import { type Context, inTurn, type Runner } from "../../core/runtime.ts";
import { separator } from "../learners/linear/learners.ts";
import { fitSeparatorTask, marginsOf, type Separator } from "../learners/linear/separator.ts";
import { isRecipe, type Method, needsOf } from "../methods/method.ts";
import { describeFiles } from "../models/known-files.ts";
import type { KnownWork } from "../models/known-work.ts";
import type { Model } from "../models/model.ts";
import { isDetectionCorpus, SIDES, sideOf } from "./detector.ts";
import { fitGenerators } from "./fit-generators.ts";
import { type Lesson, lessonsOf } from "./lessons.ts";
import { detectionFamilies } from "./views/families.ts";

const FOLDS = 3;
/** The solver needs every cost above 0. */
const LEAST_COST = 1e-4;

/** The positions of the method's views that are blind to whitespace. */
function neutralViews(method: Method): number[] {
  if (isRecipe(method) || method.learner !== separator) return [];
  return range(method.views.length).filter((view) => detectionFamilies.includes(method.views[view]!));
}

export function makesDetector(method: Method, works: readonly KnownWork[]): boolean {
  return neutralViews(method).length > 0 && isDetectionCorpus(works);
}

function fitSides(lessons: readonly Lesson[], seed: number, runner: Runner): Promise<Separator> {
  const rows = lessons.flatMap((lesson) =>
    [lesson.features, ...lesson.variants].map((features) => ({ ...lesson, features })),
  );
  const examples = {
    features: rows.map(({ features }) => features),
    labels: rows.map(({ side }) => side),
    classCount: SIDES.length,
    costs: Float64Array.from(rows, ({ weight }) => Math.max(weight, LEAST_COST)),
  };
  return runner.run(fitSeparatorTask, { examples, seed });
}

/** Learns from the neutral views alone, with lengths balanced, and keeps a held-out score for every file. */
export async function fitDetector(
  method: Method,
  works: readonly KnownWork[],
  seed: number,
  { runner, progress }: Context,
): Promise<Model> {
  const views = neutralViews(method);
  const lessons = lessonsOf(works, views);
  const advance = progress("Training", FOLDS + 2);
  const scores = new Float32Array(lessons.length);
  await inTurn(range(FOLDS), runner, async (fold) => {
    const train = lessons.filter(({ group }) => group % FOLDS !== fold);
    const test = range(lessons.length).filter((file) => lessons[file]!.group % FOLDS === fold);
    if (train.length > 0) {
      const unseen = pick(lessons, test).map(({ features }) => features);
      const margins = marginsOf(await fitSides(train, seed, runner), unseen);
      for (const [at, file] of test.entries()) scores[file] = margins[at]![1]!;
    }
    advance(1);
  });
  const [state, generators] = await Promise.all([
    fitSides(lessons, seed, runner).finally(() => advance(1)),
    fitGenerators(lessons, seed, runner).finally(() => advance(1)),
  ]);
  const heldOut = {
    fingerprints: lessons.map(({ fingerprint }) => fingerprint),
    kinds: lessons.map(({ kind }) => kind),
    sides: Uint8Array.from(lessons, ({ side }) => side),
    scores,
    weights: Float32Array.from(lessons, ({ weight }) => weight),
  };
  const labels = works.map(({ author }) => sideOf(author));
  return {
    method: method.name,
    seed,
    hardened: works.some((work) => work.disguised),
    classifier: {
      kind: separator.kind,
      families: pick(needsOf(method).families, views),
      learner: separator.name,
      state,
    },
    authors: SIDES,
    files: describeFiles(works, labels, true),
    calibration: {
      calibrated: false,
      reason:
        'it is a detector, whose threshold "ductus detect --human" sets on people\'s work from your own setting',
    },
    detector: { heldOut, generators },
  };
}
