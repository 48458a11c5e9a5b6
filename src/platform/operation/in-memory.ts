import { LoadedModel } from "./loaded-model.ts";
import { fieldsOf, type Operation } from "./operation.ts";
import type { InMemory } from "./run.ts";

/**
 * Puts a name in place of each loaded model and each run of documents, so that an operation's code deals only
 * with paths. The documents of `inputs` are read like the lines of a JSON Lines file named `<inputs>`.
 */
export function withPathsOnly(
  operation: Operation,
  given: Readonly<Record<string, unknown>>,
): { options: Record<string, unknown>; inMemory: InMemory } {
  const records = new Map<string, object[]>();
  const models = new Map<string, LoadedModel>();

  function pathOf(value: unknown): unknown {
    if (!(value instanceof LoadedModel)) return value;
    models.set(value.path, value);
    return value.path;
  }

  function pathsOf(name: string, items: readonly unknown[]): string[] {
    const paths: string[] = [];
    for (const item of items.map(pathOf)) {
      if (typeof item === "string") paths.push(item);
      else if (records.has(paths.at(-1)!)) records.get(paths.at(-1)!)!.push(item as object);
      else {
        paths.push(paths.length === 0 ? `<${name}>` : `<${name} ${paths.length + 1}>`);
        records.set(paths.at(-1)!, [item as object]);
      }
    }
    return paths;
  }

  const options = { ...given };
  for (const [name, { info }] of fieldsOf(operation)) {
    const value = given[name];
    if (value === undefined) continue;
    if (info.role === "model") options[name] = pathOf(value);
    else if (info.role === "documents" || info.role === "corpus" || info.role === "background")
      options[name] = pathsOf(name, [value].flat());
  }
  return { options, inMemory: { records, models } };
}
