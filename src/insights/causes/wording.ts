import { counted, percent } from "../../core/wording.ts";
import type { Cause } from "./causes.ts";
import type { Assessment, LabelScores } from "./schema.ts";

/** Abdullah (2025): CodeBERT on Codeforces C++, with the same problems in training and test. */
const PUBLISHED_F1: Readonly<Record<Cause, number>> = {
  volume: 0.99,
  lines: 0.97,
  cyclomatic: 0.88,
  comments: 0.89,
  difficulty: 0.97,
};

export const HOW_TO_READ: string =
  "A label is 1 where a file's figure is above that of its task's best solution or, for comments, at least as high. Always answering the majority has a balanced accuracy of 50%, but a high F1 where most labels are 1. The learner is logistic regression; the published F1 is that of CodeBERT in Abdullah (2025), on other data and on tasks that it had seen.";

export function assessmentInWords({ language, files, tasks, folds, encoder }: Assessment): string {
  return `${language}: ${counted(files, "solution")} of ${counted(tasks, "task")}, in ${folds} folds by task${encoder ? `, with the encoder ${encoder.name}` : ""}`;
}

export const scoreColumns: readonly {
  readonly title: string;
  readonly cell: (label: LabelScores) => string;
}[] = [
  { title: "Label", cell: ({ cause }) => cause },
  {
    title: "Balanced accuracy",
    cell: ({ balancedAccuracy }) => (balancedAccuracy === null ? "all alike" : percent(balancedAccuracy)),
  },
  { title: "Precision", cell: ({ precision }) => precision.toFixed(2) },
  { title: "Recall", cell: ({ recall }) => recall.toFixed(2) },
  { title: "F1", cell: ({ f1 }) => f1.toFixed(2) },
  { title: "Majority's F1", cell: ({ majorityF1 }) => majorityF1.toFixed(2) },
  { title: "Published F1", cell: ({ cause }) => PUBLISHED_F1[cause].toFixed(2) },
];

export const confusionColumn: (typeof scoreColumns)[number] = {
  title: "Said 0/1 of true 0; of true 1",
  cell: ({ confusion }) => confusion.map((row) => row.join("/")).join("; "),
};
