import { groupedBy } from "../../core/lists.ts";
import { memoised } from "../../core/memoised.ts";
import { firstFrom } from "../../syntax/spans.ts";
import { analyse, type FileAnalysis, hasFullAnalysis } from "./analyse.ts";
import { unusedByName } from "./by-name/declarations.ts";
import { unread } from "./by-name/unread.ts";
import { unusedInC } from "./c/unused.ts";
import type { Unused } from "./findings.ts";
import type { ProgramTree } from "./program.ts";
import { unusedInPython } from "./python/unused.ts";

/** An item of a list goes with the comma after it, or with the one before it if no item stays after it. */
function withRemovals(unused: readonly Unused[]): Unused[] {
  const { list } = unused[0]!;
  if (!list || unused.length === list.items.length)
    return unused.map((each) => ({ ...each, removal: list?.statement ?? each }));
  const going = new Set(unused.map(({ start }) => start));
  const lastKept = list.items.findLastIndex(({ start }) => !going.has(start));
  return unused.map((each) => {
    const index = firstFrom(list.items, each.start);
    const removal =
      index < lastKept
        ? { start: each.start, end: list.items[index + 1]!.start }
        : { start: list.items[index - 1]!.end, end: each.end };
    return { ...each, removal };
  });
}

/**
 * The unused definitions of C, C++ or Python that can be deleted together with no effect, in order. With
 * `keepsNames`, only those that are local to a function.
 */
export function removableIn({ c, python }: FileAnalysis, keepsNames: boolean): Unused[] {
  const unused = c
    ? unusedInC(c.file, c.types, keepsNames)
    : python
      ? unusedInPython(python, keepsNames)
      : [];
  return [...groupedBy(unused, (each) => (each.list?.statement ?? each).start).values()].flatMap(
    withRemovals,
  );
}

/** Notes which definitions belong with others, so that advice can say so. */
function withRelations(unused: readonly Unused[], program: ProgramTree): Unused[] {
  const wordsIn = (each: Unused): string[] => program.textOf(each).match(/\w+/g) ?? [];
  const named = new Set(unused.flatMap((each) => wordsIn(each).filter((word) => word !== each.name)));
  const lastFunctions = new Map(
    unused.filter(({ kind }) => kind === "function").map((each) => [each.name, each]),
  );
  return unused.map((each) => ({
    ...each,
    servesUnused: each.kind !== "include" && named.has(each.name),
    isPrototype: each.kind === "function" && lastFunctions.get(each.name) !== each,
  }));
}

/** What can be deleted safely and, for advice, what is unused but needs a person to delete it. */
export const unusedIn: (program: ProgramTree) => readonly Unused[] = memoised((program: ProgramTree) => {
  const { isShared, keepsNames = false } = program.file;
  if (!hasFullAnalysis(program)) return program.forEditing ? [] : unusedByName(program);
  const analysis = analyse(program.file);
  const removable = typeof analysis === "string" ? [] : removableIn(analysis, keepsNames);
  if (program.forEditing) return removable;
  const names = new Set(removable.map(({ name }) => name));
  const others = unread(program).filter(
    ({ name, kind }) => !names.has(name) && (kind === "variable" || !isShared),
  );
  return [...withRelations(removable, program), ...others];
});
