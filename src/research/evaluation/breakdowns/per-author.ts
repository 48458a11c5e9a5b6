import { groupedBy, mean } from "../../../core/lists.ts";
import { hit } from "../closed-set.ts";
import { wilson95 } from "../intervals.ts";
import { filesIn, type TestOutcome } from "../outcomes.ts";
import type { Breakdowns } from "./schema.ts";

/** Bayrami's bands of accuracy. */
const BANDS = [
  { band: "100%", least: 1 },
  { band: "80–99%", least: 0.8 },
  { band: "50–79%", least: 0.5 },
  { band: "under 50%", least: 0 },
];

export function perAuthor(outcomes: readonly TestOutcome[]): Breakdowns["perAuthor"] {
  const authors = [...groupedBy(outcomes, ({ author }) => author)]
    .map(([author, own]) => {
      const [accuracy, files] = [mean(own.map(hit)), filesIn(own)];
      return { author, files, tested: own.length, accuracy, interval: wilson95(accuracy, files) };
    })
    .sort((a, b) => b.accuracy - a.accuracy || (a.author < b.author ? -1 : 1));
  const reached = authors.map(({ accuracy }) => BANDS.find(({ least }) => accuracy >= least));
  return {
    authors,
    bands: BANDS.map((each) => ({ band: each.band, authors: reached.filter((own) => own === each).length })),
  };
}
