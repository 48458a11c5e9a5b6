// An evaluation in words, for the terminal and the report alike.

import { counted, grouped, percent, percentRange, rateInWords, signed } from "../../core/wording.ts";
import type { Evaluation } from "./evaluation-schema.ts";
import type { OpenSetScores, VerificationScores } from "./evidence-schema.ts";

export type SummaryLine = readonly [label: string, value: string, remark?: string];
export type SummarySection = readonly [title: string, lines: readonly SummaryLine[]];

export const NO_VALUE: string = "(none)";

export function protocolInWords({
  method,
  contenders,
  hardened,
  authors,
  documents,
  split,
  folds,
  repeats,
  tested,
  chance,
  openSet,
  verification,
}: Evaluation): string {
  const protocol = [
    split,
    ...(folds > 1 ? [counted(folds, "fold")] : []),
    ...(repeats > 1 ? [`${repeats} repeats`] : []),
  ];
  const subject = contenders.length > 1 ? `${contenders.length} contenders` : `Method ${method}`;
  const sentence = (scope: string): string =>
    `${subject}${hardened ? ", hardened," : ""} ${scope} (${protocol.join(", ")}): ${counted(tested, "prediction")}${contenders.length > 1 ? " each" : ""}.`;
  // Chance is the mean of one over the number of authors that each file had to be chosen from.
  const choices = Number((1 / chance).toFixed(2));
  if (Math.round(choices) === authors)
    return sentence(`on ${counted(documents, "file")} by ${counted(authors, "author")}`);
  const about = Number.isInteger(choices) ? "" : "about ";
  const why = openSet || verification ? "are kept out of training, as strangers" : "have no training file";
  return `${sentence(`among ${about}${counted(Math.floor(choices), "author")} at a time`)} The rest of the corpus's ${grouped(authors)} ${why}.`;
}

export function intervalInWords(interval: readonly [number, number]): string {
  return `95% interval ${percentRange(interval)}`;
}

export function closedSetLines(scores: Evaluation): SummaryLine[] {
  const { auc } = scores.contenders[0]!;
  return [
    ["Accuracy", percent(scores.accuracy, 2), intervalInWords(scores.interval)],
    ["In the top 5", percent(scores.top5, 2)],
    ["Macro precision", percent(scores.macroPrecision, 2)],
    ["Macro recall", percent(scores.macroRecall, 2)],
    ["Macro F1", percent(scores.macroF1, 2)],
    ["Kappa", scores.kappa.toFixed(4)],
    ...(auc === undefined ? [] : [["Macro AUC", auc.toFixed(4)] as const]),
    [
      "Chance",
      percent(scores.chance, 2),
      `always naming the commonest author: ${percent(scores.majority, 2)}`,
    ],
  ];
}

export function openSetLines(scores: OpenSetScores): SummaryLine[] {
  return [
    [
      "Strangers' files named",
      percent(scores.strangersNamed, 2),
      `of ${counted(scores.strangerFiles, "file")}; the aim is ${rateInWords(scores.strangerRate)} or less`,
    ],
    ["Strangers' files told none of these", percent(scores.strangersRejected, 2)],
    [
      "Known files named rightly",
      percent(scores.namedRightly, 2),
      `of ${counted(scores.knownFiles, "file")}`,
    ],
    ["Known files named wrongly", percent(scores.namedWrongly, 2)],
    ["Known files told none of these", percent(scores.knownRejected, 2)],
    ["AUC", scores.auc.toFixed(4), "known files against strangers'"],
    ["Equal error rate", percent(scores.eer, 2)],
    ["Calibration error", scores.calibrationError.toFixed(4), "of known files' probabilities"],
  ];
}

export function verificationLines(scores: VerificationScores): SummaryLine[] {
  const { whenSame, whenDifferent } = scores;
  return [
    [
      "AUC",
      scores.auc.toFixed(4),
      `one file against ${counted(scores.knownFiles, "known file")}, by unseen authors`,
    ],
    ["Equal error rate", percent(scores.eer, 2)],
    [
      "Cllr",
      scores.cllr.toFixed(3),
      `${scores.minCllr.toFixed(3)} if perfectly calibrated; 1 is saying nothing`,
    ],
    ["Calibration error", scores.calibrationError.toFixed(4)],
    [
      "Same author, told so",
      percent(whenSame.sameAuthor, 2),
      `of ${counted(scores.sameTrials, "trial")}; told different: ${percent(whenSame.differentAuthor, 2)}`,
    ],
    [
      "Different authors, told so",
      percent(whenDifferent.differentAuthor, 2),
      `of ${counted(scores.differentTrials, "trial")}; told same: ${percent(whenDifferent.sameAuthor, 2)}`,
    ],
  ];
}

export function disguiseLines({ disguised = [], accuracy }: Evaluation): SummaryLine[] {
  return disguised.map(({ steps, accuracy: left, interval, partlyDisguised }) => {
    const partly = partlyDisguised > 0 ? `; a step failed on ${counted(partlyDisguised, "file")}` : "";
    return [
      steps.join(" + "),
      percent(left, 2),
      `${signed(100 * (left - accuracy))} points; ${intervalInWords(interval)}${partly}`,
    ];
  });
}

export function groupSections({ perAttribute }: Evaluation): SummarySection[] {
  return perAttribute.map(({ attribute, groups }) => [
    `Accuracy by ${attribute}`,
    groups.map(({ value = NO_VALUE, accuracy, interval, files, authors }) => [
      value,
      percent(accuracy, 2),
      `${intervalInWords(interval)}; ${counted(files, "file")} by ${counted(authors, "author")}`,
    ]),
  ]);
}
