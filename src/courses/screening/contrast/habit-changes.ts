import { sum } from "../../../core/lists.ts";
import { type HabitName, habits } from "../../../style/habits/catalogue.ts";
import type { Tally } from "../../../style/habits/tally.ts";
import type { OwnFile } from "../own-work.ts";
import type { HabitChange } from "./schema.ts";

const MOST_CHANGES: number = 6;
const FEWEST_CHANCES: number = 8;
/** Smaller shifts come with a new topic, and would make every honest student look changed. */
const LEAST_SHIFT: number = 0.55;
/** A new way is no change if it was already the rule in this share of the earlier files. */
const FAMILIAR_SHARE: number = 0.25;

function talliesOf(files: readonly OwnFile[], place: number): Tally[] {
  return files
    .map(({ facts }) => ({ times: facts.habits[2 * place]!, chances: facts.habits[2 * place + 1]! }))
    .filter(({ chances }) => chances > 0);
}

function pooled(tallies: readonly Tally[]): Tally {
  return {
    times: sum(tallies.map(({ times }) => times)),
    chances: sum(tallies.map(({ chances }) => chances)),
  };
}

const shareOf = ({ times, chances }: Tally): number => times / chances;
const isAboutIndent = ({ name }: HabitChange): boolean => name.includes("indent");

/** The habits that clearly changed, the most telling first, each worded as what the new code does. */
export function habitChanges(
  earlier: readonly OwnFile[],
  screened: readonly OwnFile[],
  isWanted: (name: HabitName) => boolean = () => true,
): HabitChange[] {
  const found: { strength: number; change: HabitChange }[] = [];
  for (const [place, { name, description, opposite }] of habits.entries()) {
    if (!isWanted(name as HabitName)) continue;
    const byFile = talliesOf(earlier, place);
    const [before, now] = [pooled(byFile), pooled(talliesOf(screened, place))];
    const chances = Math.min(before.chances, now.chances);
    const shift = shareOf(now) - shareOf(before);
    if (chances < FEWEST_CHANCES || Math.abs(shift) < LEAST_SHIFT) continue;
    const worded = ({ times, chances }: Tally): Tally => ({
      times: shift > 0 ? times : chances - times,
      chances,
    });
    if (byFile.filter((tally) => shareOf(worded(tally)) > 0.5).length > FAMILIAR_SHARE * byFile.length)
      continue;
    const change = {
      name,
      description: shift > 0 ? description : opposite,
      before: worded(before),
      now: worded(now),
    };
    // "Other than two spaces" says less than "four spaces" or "a tab".
    const isVague = shift < 0 && name.startsWith("indent-");
    found.push({ strength: Math.abs(shift) * Math.log(chances) * (isVague ? 0.1 : 1), change });
  }
  const changes = found.sort((a, b) => b.strength - a.strength).map(({ change }) => change);
  // One new setting in an editor is one change.
  const indent = changes.find(isAboutIndent);
  return changes.filter((change) => change === indent || !isAboutIndent(change)).slice(0, MOST_CHANGES);
}
