import { mightHoldCode } from "../../platform/intake/code.ts";
import type { FoundItem } from "../../platform/intake/finding.ts";
import { EMPTY_REASON } from "../../platform/intake/tree/entry.ts";
import { isArchive, withoutFormatEnding } from "../../platform/intake/tree/format.ts";
import { junkFileReason, junkFolderReason } from "../../platform/intake/tree/junk.ts";
import type { Part } from "./hand-in.ts";

/** A file, folder or archive. */
export interface Member {
  readonly name: string;
  /** Everything in it, with paths that start below it. A file is its own only part, with an empty path. */
  readonly parts: readonly Part[];
}

/** What one folder or archive holds, without what tools left in it. */
export interface Level {
  /** Of the folders and archives that lead to it, from the export itself inwards. */
  readonly names: readonly string[];
  readonly members: readonly Member[];
}

export function asMember(name: string, findings: readonly FoundItem[]): Member {
  return { name, parts: findings.map((found) => ({ found, segments: found.segments })) };
}

/** The inside of a member, and of each folder or archive in it that merely wraps the rest. */
export function levelsOf(outermost: Member): Level[] {
  const levels: Level[] = [];
  for (let wrapper: Member | undefined = outermost; wrapper; ) {
    const members = membersOf(wrapper);
    levels.push({ names: [...(levels.at(-1)?.names ?? []), withoutFormatEnding(wrapper.name)], members });
    const [only, rival] = members.filter((member) => isContainer(member) || mightHoldCode(member.name));
    wrapper = only && !rival && only.parts.some(({ segments }) => segments.length > 0) ? only : undefined;
  }
  return levels;
}

export function membersOf({ parts }: Member): Member[] {
  const byName = new Map<string, Part[]>();
  for (const { found, segments } of parts) {
    const [name, ...below] = segments;
    if (name === undefined) continue;
    if (!byName.has(name)) byName.set(name, []);
    byName.get(name)!.push({ found, segments: below });
  }
  return [...byName]
    .filter(([name]) => !junkFileReason(name) && !junkFolderReason(name))
    .map(([name, inside]) => ({ name, parts: inside }));
}

/** Whether it is a folder or an archive. */
export function isContainer({ name, parts }: Member): boolean {
  return isArchive(name) || parts.some((part) => part.segments.length > 0 || isEmptyFolder(part));
}

export function isEmptyFolder({ found }: Part): boolean {
  return found.kind === "skipped" && found.reason === EMPTY_REASON && !isArchive(found.path);
}

/** The member's parts, as if it had that name. */
export function partsUnder(name: string | undefined, { parts }: Member): readonly Part[] {
  return name ? parts.map((part) => ({ ...part, segments: [name, ...part.segments] })) : parts;
}
