import type { Edit } from "../../syntax/disguise/edits.ts";
import { outermost } from "../../syntax/spans.ts";
import type { Understood } from "../analysis/analyse.ts";
import type { Dialect } from "./dialect.ts";
import { cDialect } from "./dialects/c.ts";
import { javaDialect } from "./dialects/java.ts";
import { pythonDialect } from "./dialects/python.ts";
import { Layout } from "./layout.ts";
import { removing } from "./removal.ts";
import type { Change, Rule } from "./rule.ts";

export const rewritableLanguages: readonly string[] = ["c", "cpp", "python", "java"];

/** One rule's changes. Two rules never share a round, as each was shown safe only on the text as it stands. */
export interface Round {
  readonly rule: Rule;
  readonly changes: readonly Change[];
  readonly edits: readonly Edit[];
}

function dialectOf({ tree, c, python }: Understood): Dialect {
  if (c) return cDialect(c.file, c.types);
  return python ? pythonDialect(python) : javaDialect(tree);
}

/** That of the first rule that applies. */
export function nextRound(file: Understood, rules: readonly Rule[], keepsNames: boolean): Round | undefined {
  const subject = { file, layout: new Layout(file), dialect: dialectOf(file), keepsNames };
  for (const rule of rules) {
    const changes = outermost(rule.changes(subject));
    if (changes.length === 0) continue;
    const removals = removing(
      subject.layout,
      changes.flatMap((change) => change.removals ?? []),
    );
    return { rule, changes, edits: [...removals, ...changes.flatMap((change) => change.edits ?? [])] };
  }
  return undefined;
}
