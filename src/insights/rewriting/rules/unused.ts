import { groupedBy } from "../../../core/lists.ts";
import type { Span } from "../../../syntax/parser.ts";
import { firstFrom } from "../../../syntax/spans.ts";
import type { Unused } from "../../analysis/findings.ts";
import type { Change, Rule } from "../rule.ts";

/** An item of a list goes with the comma after it, or with the one before it if no item stays after it. */
function removalsOf(unused: readonly Unused[]): Span[] {
  const { list } = unused[0]!;
  if (!list) return [...unused];
  if (unused.length === list.items.length) return [list.statement];
  const going = new Set(unused.map(({ start }) => start));
  const lastKept = list.items.findLastIndex(({ start }) => !going.has(start));
  return unused.map(({ start, end }) => {
    const index = firstFrom(list.items, start);
    return index < lastKept
      ? { start, end: list.items[index + 1]!.start }
      : { start: list.items[index - 1]!.end, end };
  });
}

export const unused: Rule = {
  name: "unused",
  changes: ({ file, keepsNames }) =>
    [
      ...groupedBy(file.unused(keepsNames), (each) => `${(each.list?.statement ?? each).start}`).values(),
    ].flatMap((some) =>
      some.map(
        ({ kind, name, start, end }, index): Change => ({
          start,
          end,
          rule: `unused-${kind}`,
          message:
            kind === "include"
              ? `Removed the include of ${name}, which adds nothing that is used.`
              : `Removed the ${kind} ${name}, which nothing uses.`,
          removals: index === 0 ? removalsOf(some) : [],
        }),
      ),
    ),
};

export const unreachable: Rule = {
  name: "unreachable-code",
  changes: ({ file }) =>
    file
      .unreachable()
      .filter(({ isRemovable }) => isRemovable)
      .map(({ start, end, cause }) => ({
        start,
        end,
        message:
          cause === "jump"
            ? "Removed code that can never be reached."
            : "Removed code whose condition is always false.",
        removals: [{ start, end }],
      })),
};
