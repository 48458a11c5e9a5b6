import { indicesByValue, pick } from "../../../core/lists.ts";
import { mightHoldCode } from "../../../platform/intake/code.ts";
import type { ReadOptions } from "../../../platform/intake/options.ts";
import type { Export, ExportContents, Part } from "../hand-in.ts";
import { isContainer, type Level, type Member, partsUnder } from "../levels.ts";
import { LATER_ATTEMPT } from "../times.ts";

/** How one system names and arranges what students hand in. */
export interface ExportLayout {
  readonly name: string;
  /** Returns undefined if the level is not laid out this way. */
  read(level: Level, options: ReadOptions): Promise<ExportContents | undefined>;
  /** Uses the other exports and the roster to decide what one export cannot show, such as whether a name is a group's. */
  reconcile?(exported: Export, course: readonly Export[], roster: readonly string[]): Export;
}

/** No system writes longer names, and patterns would take long to fail on them. */
const LONGEST_NAME: number = 1000;

export interface Match extends Member {
  readonly fields: Readonly<Record<string, string | undefined>>;
}

/** The members whose names match the pattern, or undefined if more members that could be work do not match. */
export function matchMembers({ members }: Level, pattern: RegExp): Match[] | undefined {
  const matches: Match[] = [];
  let others = 0;
  for (const member of members) {
    const fields = member.name.length > LONGEST_NAME ? undefined : pattern.exec(member.name)?.groups;
    if (fields) matches.push({ ...member, fields });
    else if (isContainer(member) || mightHoldCode(member.name)) others++;
  }
  return matches.length > 0 && matches.length >= others ? matches : undefined;
}

export interface PathMatch {
  readonly fields: Match["fields"];
  /** Its path is the field `file`. */
  readonly part: Part;
}

/** Like `matchMembers`, for patterns of whole paths, with slashes. A path takes the first pattern that fits. */
export function matchPaths({ members }: Level, patterns: readonly RegExp[]): PathMatch[] | undefined {
  const matches: PathMatch[] = [];
  let others = 0;
  for (const member of members) {
    const before = matches.length;
    for (const { found, segments } of partsUnder(member.name, member)) {
      const path = segments.join("/");
      if (path.length > LONGEST_NAME) continue;
      const fields = patterns.find((pattern) => pattern.test(path))?.exec(path)?.groups;
      if (fields) matches.push({ fields, part: { found, segments: fields.file?.split("/") ?? [] } });
    }
    if (matches.length === before && (isContainer(member) || mightHoldCode(member.name))) others++;
  }
  return matches.length > 0 && 2 * others <= members.length ? matches : undefined;
}

/** Sets aside each part that has a higher attempt in its slot, such as one student's answer to one question. */
export function withoutEarlierAttempts(
  matches: readonly PathMatch[],
  slotOf: (fields: Match["fields"]) => string,
): PathMatch[] {
  const last = new Map<string, number>();
  for (const { fields } of matches)
    last.set(slotOf(fields), Math.max(last.get(slotOf(fields)) ?? 0, Number(fields.attempt)));
  return matches.map(({ fields, part }) => ({
    fields,
    part: Number(fields.attempt) < last.get(slotOf(fields))! ? { ...part, reason: LATER_ATTEMPT } : part,
  }));
}

/** Whether answers to several questions have that `file` name, which then needs its `question` before it. */
export function sharedByQuestions(matches: readonly Pick<Match, "fields">[]): (file?: string) => boolean {
  const uses = indicesByValue(matches.map(({ fields }) => fields.file));
  const questions = (indices: readonly number[]): number =>
    new Set(pick(matches, indices).map(({ fields }) => fields.question)).size;
  const shared = new Set([...uses].filter(([, indices]) => questions(indices) > 1).map(([file]) => file));
  return (file) => shared.has(file);
}

export const TYPED_IN: string = "typed into a web page, which does not keep code as it was written";
