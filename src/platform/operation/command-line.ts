import { type Field, isArgument, longFlag, typeOf } from "./field.ts";
import { fieldsOf, type Operation } from "./operation.ts";

function wordsFor(each: Field, value: unknown): string[] {
  if (value === undefined || each.info.flag === undefined) return [];
  const flag = longFlag(each.info);
  if (typeof value === "boolean") return value === flag!.startsWith("--no-") ? [] : [flag!];
  const { format = String } = typeOf(each).notation;
  return [value].flat().flatMap((item) => {
    // Numbers are not formatted, since a rounded one would not give the same result again.
    const words = typeof item === "object" ? [format(item as never)].flat() : [String(item)];
    return words.flatMap((word) => (flag ? [flag, word] : word));
  });
}

/** What a user would type after `ductus` to run an operation with these options. */
export function commandLineOf(operation: Operation, options: object): string[] {
  const fields = fieldsOf(operation);
  const ordered = [
    ...fields.filter(([, { info }]) => isArgument(info)),
    ...fields.filter(([, { info }]) => !isArgument(info)),
  ];
  return [
    ...operation.name.split(" "),
    ...ordered.flatMap(([name, each]) => wordsFor(each, Reflect.get(options, name))),
  ];
}
