import { sum } from "../../core/lists.ts";
import { counted, grouped } from "../../core/wording.ts";
import type { Copies, CopyGroup, CopyPair, DetailKind } from "./schema.ts";

export const COPY_CAVEAT: string =
  "A flag shows that code is shared, not who wrote it or why. It may come from a lecture, a tutor or a chat model. Read the pair side by side, and ask each student about the code.";

export const NO_COPY_CAVEAT: string =
  "A copy that was written again from the start, or one of a very short exercise, cannot be seen. Nor can a source that is in neither the class nor an archive.";

export const DETAIL_LABELS: Readonly<Record<DetailKind, string>> = {
  comment: "Comment",
  unused: "Seems unused",
  number: "Constant",
  string: "Text",
  spacing: "Stray spaces",
  name: "Name",
};

export function scoreInWords(score: number): string {
  return score.toFixed(2);
}

export function copiesSummary({ groups, tasks }: Copies): string {
  const submissions = tasks.flatMap((task) => task.submissions);
  const archived = sum(tasks.map((task) => task.archived));
  // Several tasks may each be compared with the same archive, so their counts do not add up.
  const others = tasks.length > 1 ? "archived work" : `${grouped(archived)} archived`;
  const compared = `${counted(submissions.length, "submission")}${archived > 0 ? `, compared with each other and with ${others}` : ""}`;
  if (groups.length === 0) return `No copies were found among ${compared}.`;
  const flagged = submissions.filter((submission) => submission.flagged).length;
  return `Of ${compared}, ${counted(flagged, "shares", "share")} code that honest answers seldom share, in ${counted(groups.length, "group")}.`;
}

/** The flagged pairs of each group, strongest first. */
export function pairsByGroup({ groups, pairs }: Copies): Map<CopyGroup, CopyPair[]> {
  const byGroup = new Map(groups.map((group): [CopyGroup, CopyPair[]] => [group, []]));
  const groupOf = new Map(
    groups.flatMap((group) => group.members.map((member) => [`${group.task}\0${member}`, group])),
  );
  for (const pair of pairs)
    if (pair.flagged) byGroup.get(groupOf.get(`${pair.task}\0${pair.a}`)!)!.push(pair);
  return byGroup;
}

function minuteOf(time: string): string {
  return time.slice(0, 16).replace("T", " ");
}

/** What is known of a pair besides its code. */
export function pairRemark({ a, b, first, times, archived, ownEarlierWork }: CopyPair): string {
  if (ownEarlierWork) return `${b} is ${a}'s own earlier work.`;
  if (archived) return `${b} is from an archive.`;
  if (first === undefined || times === undefined) return "";
  const [earlier, later] = (first === a ? times : times.toReversed()).map(minuteOf);
  return `${first} handed in first (${earlier}, against ${later}).`;
}
