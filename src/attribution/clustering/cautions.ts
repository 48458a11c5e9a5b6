import { distinctSorted, indicesByValue } from "../../core/lists.ts";
import { counted, someOf } from "../../core/wording.ts";
import { UNIFORM_LAYOUT } from "../../style/vectors/layout.ts";
import type { ClusterItem } from "./centring.ts";
import type { Grouping } from "./grouping.ts";

/** Said with every result. */
export const LEADS_NOT_FINDINGS: string =
  "Groups are leads, not findings. A shared task, template or formatter can put several people in one group, and one person's files often fall into several.";

const FEW_FILES = 10;

/** What in this batch should lower the reader's trust in its groups. */
export function clusterCautions(
  items: readonly ClusterItem[],
  { parts, layoutDisagreement }: Grouping,
): string[] {
  const cautions: string[] = [];
  if (items.length < FEW_FILES) {
    cautions.push(
      `Only ${counted(items.length, "distinct file")} could be judged. Likeness is measured against the rest of the batch, so with fewer than ${FEW_FILES} it says little.`,
    );
  }
  if (items.length > 1 && layoutDisagreement < UNIFORM_LAYOUT) {
    cautions.push(
      "The files are laid out as uniformly as one person's. They may all have one author, or have been through one formatter, so separate groups need not be separate people.",
    );
  }
  const languages = distinctSorted(items.map(({ language }) => language));
  if (languages.length > 1) {
    cautions.push(
      `The files are in ${someOf(languages)}. One person's files in different languages seldom fall into one group.`,
    );
  }
  const ofOneTask = parts.flatMap(({ members }, index) => {
    const tasks = indicesByValue(members.map(({ item }) => items[item]!.task));
    return members.length > 1 && tasks.size === 1 && !tasks.has(undefined) ? [String(index + 1)] : [];
  });
  if (ofOneTask.length > 0) {
    cautions.push(
      `In ${counted(ofOneTask.length, "group")} (${someOf(ofOneTask)}), all files are for one task, which may be all that they share.`,
    );
  }
  return cautions;
}
