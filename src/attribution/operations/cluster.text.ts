import { indicesByValue, pick } from "../../core/lists.ts";
import { counted, percent, someOf } from "../../core/wording.ts";
import { LEADS_NOT_FINDINGS } from "../clustering/cautions.ts";
import type { Agreement, ClusterGroup } from "../clustering/schema.ts";
import type { ClusterResult } from "./cluster.declaration.ts";

/** With more files than this, each list is cut short. */
const MOST_IN_FULL = 200;

function heading({ group, size, distinct, tightness, nearest }: ClusterGroup): string {
  const likeness = distinct === 1 ? "copies of one text" : `tightness ${tightness.toFixed(2)}`;
  const neighbour = nearest ? `; nearest is group ${nearest.group}, at ${nearest.similarity.toFixed(2)}` : "";
  return `Group ${group}: ${counted(size, "file")}, ${likeness}${neighbour}`;
}

function agreementInWords({ files, authors, precision, recall, adjustedRand }: Agreement): string {
  return `Against the ${counted(authors, "stated author")} of ${counted(files, "file")}: B-cubed precision ${percent(precision)}, recall ${percent(recall)}; adjusted Rand index ${adjustedRand.toFixed(2)}.`;
}

export function clusterText({ groups, files, unjudged, agreement, forced }: ClusterResult): string[] {
  const full = files.length + unjudged.length <= MOST_IN_FULL;
  const section = (title: string, items: readonly string[]): string[] =>
    items.length === 0 ? [] : [title, ...(full ? items : [someOf(items)]).map((item) => `  ${item}`), ""];
  const members = indicesByValue(files.map(({ group }) => group));
  const idsIn = (group?: number): string[] => pick(files, members.get(group) ?? []).map(({ id }) => id);
  const alone = idsIn(undefined);
  return [
    ...groups.flatMap((group) => section(heading(group), idsIn(group.group))),
    ...section("Standing alone:", alone),
    ...section(
      "Not judged:",
      unjudged.map(({ id, reason }) => `${id} (${reason})`),
    ),
    `${counted(groups.length, "group")}${forced ? " (forced by --groups)" : ""}, ${counted(alone.length, "file")} standing alone, ${counted(unjudged.length, "file")} not judged.${full ? "" : " --json and --html list every file."}`,
    ...(groups.length > 0 ? ["Tightness is 0 for an average pair of these files and 1 for copies."] : []),
    ...(agreement ? [agreementInWords(agreement)] : []),
    LEADS_NOT_FINDINGS,
  ];
}
