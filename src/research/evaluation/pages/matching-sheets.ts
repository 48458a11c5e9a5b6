import type { Evaluation } from "../evaluation-schema.ts";
import { secondsInWords } from "../matching/summary.ts";
import { ACCURACY_FIELDS, COLUMN_FIELDS, count, figure, interval, number, share, text } from "./columns.ts";
import { type Sheet, sheet } from "./sheet.tsx";

export const pairsSheet: Sheet = sheet(
  "pairs.csv",
  ({ analyses: { pairs } }: Evaluation) =>
    pairs?.contenders.map((each) => ({ ...each, alwaysDifferent: pairs.alwaysDifferent })),
  [
    text("Contender", (row) => row.name),
    figure("AUC", (row) => row.auc),
    interval(
      "AUC",
      (row) => row.aucInterval,
      (ends) => ends.map((end) => end.toFixed(3)).join("–"),
    ),
    share("Equal error rate", (row) => row.eer),
    share("Balanced accuracy", (row) => row.balancedAccuracy),
    share("All-pairs accuracy", (row) => row.allPairsAccuracy),
    share("Always different", (row) => row.alwaysDifferent),
  ],
);

export const epochsSheet: Sheet = sheet(
  "pairs-by-epoch.csv",
  ({ analyses }: Evaluation) =>
    analyses.pairs?.contenders.flatMap(({ name, epochs }) => epochs.map((each) => ({ name, ...each }))),
  [
    text("Contender", (row) => row.name),
    count("Epoch", (row) => row.epoch),
    figure("AUC", (row) => row.auc),
    share("Balanced accuracy", (row) => row.balancedAccuracy),
  ],
);

export const weightsSheet: Sheet = sheet(
  "weights.csv",
  ({ analyses }: Evaluation) => analyses.weights?.ranking,
  [...COLUMN_FIELDS, figure("Mean size of weights", (row) => row.weight, 4)],
);

export const baselinesSheet: Sheet = sheet(
  "baselines.csv",
  ({ analyses }: Evaluation) => analyses.baselines,
  [
    text("Contender", (row) => row.contender),
    count("Authors", (row) => row.authors),
    ...ACCURACY_FIELDS,
    share("Top 5", (row) => row.top5),
    share("Chance", (row) => row.chance),
    count("Tested", (row) => row.tested),
    count("Fits", (row) => row.fits),
  ],
);

export const enrolmentSheet: Sheet = sheet(
  "enrolment.csv",
  ({ analyses }: Evaluation) => analyses.enrolment?.points,
  [
    count("Known files", (row) => row.files),
    number("Time to enrol", (row) => row.enrolling, secondsInWords),
    number("Time to retrain", (row) => row.retraining, secondsInWords),
  ],
);
