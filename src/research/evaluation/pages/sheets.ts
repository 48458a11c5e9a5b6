import { authorsSheet, bandsSheet } from "./authors.tsx";
import { cloudsSheet } from "./clouds.tsx";
import { confusionSheet } from "./confusion.tsx";
import { comparisonSheet, scoresSheet } from "./contenders.tsx";
import { authorCountSheet, fileCountSheet, lengthsSheet } from "./curves.tsx";
import { documentsSheet } from "./document-curves.tsx";
import { disguiseSheet, studiesSheet } from "./evidence.tsx";
import { gainSheet } from "./gain.tsx";
import { groupsSheet } from "./groups.tsx";
import { importanceSheet } from "./importance.tsx";
import { baselinesSheet, enrolmentSheet, epochsSheet, pairsSheet, weightsSheet } from "./matching-sheets.ts";
import { modalitiesSheet, sparsitySheet } from "./modalities.tsx";
import { chosenSheet, reducedSheet } from "./reduced.tsx";
import type { Sheet } from "./sheet.tsx";
import { wordsSheet } from "./words.tsx";

/** Every table that an evaluation can have. */
export const sheets: readonly Sheet[] = [
  scoresSheet,
  comparisonSheet,
  studiesSheet,
  disguiseSheet,
  confusionSheet,
  authorsSheet,
  bandsSheet,
  groupsSheet,
  importanceSheet,
  gainSheet,
  reducedSheet,
  chosenSheet,
  authorCountSheet,
  fileCountSheet,
  lengthsSheet,
  wordsSheet,
  modalitiesSheet,
  sparsitySheet,
  documentsSheet,
  cloudsSheet,
  pairsSheet,
  epochsSheet,
  weightsSheet,
  baselinesSheet,
  enrolmentSheet,
];
