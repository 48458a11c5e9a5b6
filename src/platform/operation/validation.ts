import type { z } from "zod";
import { editDistance } from "../../core/edit-distance.ts";
import { InputError } from "../../core/errors.ts";
import { type Field, longFlag, typeInWords, typeOf } from "./field.ts";
import { fieldsOf, type Operation } from "./operation.ts";

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, "");
}

/** The option whose name or flag is most like `unknown`, if one is near enough to have been meant. */
function nearMiss(operation: Operation, unknown: string): string | undefined {
  const typed = lettersOf(unknown);
  const distances = fieldsOf(operation).map(([name, { info }]) => ({
    name,
    distance: Math.min(...[name, longFlag(info) ?? name].map((each) => editDistance(typed, lettersOf(each)))),
  }));
  const [nearest] = distances.sort((a, b) => a.distance - b.distance);
  return nearest && nearest.distance <= Math.ceil(typed.length / 3) ? nearest.name : undefined;
}

function unknownOption(operation: Operation, unknown: string): InputError {
  const meant = nearMiss(operation, unknown);
  const names = fieldsOf(operation).map(([name]) => name);
  return new InputError([
    `${operation.name} has no option "${unknown}".`,
    meant ? `Did you mean "${meant}"?` : `Choose from: ${names.join(", ")}.`,
  ]);
}

/** The value itself is not shown, because it may be a key or a student's code. */
function kindOf(value: unknown): string {
  if (value === null || value === undefined || (typeof value === "number" && !Number.isFinite(value)))
    return String(value);
  if (Array.isArray(value)) return "a list";
  if (value instanceof Promise) return "a promise that was not awaited";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** For a document, it also names the field at fault. */
function describeItem(schema: z.ZodType, value: unknown): string {
  const issues = schema.safeParse(value).error?.issues ?? [];
  const inner = issues.flatMap((issue) => (issue.code === "invalid_union" ? issue.errors.flat() : issue));
  const name = inner.find(({ path }) => path.length > 0)?.path[0];
  if (typeof name !== "string") return kindOf(value);
  const given = Reflect.get(value as object, name);
  return `an object whose "${name}" is ${given === undefined ? "missing" : kindOf(given)}`;
}

function wrongType(operation: Operation, name: string, each: Field, value: unknown): InputError {
  const { isList, item, notation } = typeOf(each);
  const option = `${operation.name}: the option "${name}"`;
  const wayOut = `Give ${typeInWords(each)}.`;
  if (value === undefined) return new InputError([`${option} is missing.`, wayOut]);
  const fits = (one: unknown): boolean => item.safeParse(one).success;
  if (isList && Array.isArray(value)) {
    const at = value.findIndex((one) => !fits(one));
    return new InputError([
      `${option} cannot take ${name}[${at}], ${describeItem(item, value[at])}.`,
      `Give ${notation.name}.`,
    ]);
  }
  return new InputError([
    `${option} cannot be ${kindOf(value)}.`,
    isList && fits(value) ? `Put it in a list: ${name}: [...].` : wayOut,
  ]);
}

function refusalFor(operation: Operation, given: object, issues: readonly z.core.$ZodIssue[]): InputError {
  // A misspelt option may also be the one that is missing, so it is named first.
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys" && issue.path.length === 0);
  if (unknown?.code === "unrecognized_keys") return unknownOption(operation, unknown.keys[0]!);
  const { path, message } = issues[0]!;
  const name = String(path[0]);
  const each = operation.input.shape[name]!;
  // The limits in values.ts word their own messages, as a cause and a way out.
  if (message.includes("\n")) return new InputError(`${longFlag(each.info) ?? name}: ${message}`);
  return wrongType(operation, name, each, Reflect.get(given, name));
}

/** Checks options against an operation's fields, and fills in the defaults. */
export function validated(operation: Operation, given: unknown): Record<string, unknown> {
  if (kindOf(given) !== "an object") {
    throw new InputError([
      `${operation.name} takes one object of options, and was given ${kindOf(given)}.`,
      `Give an object such as { ${fieldsOf(operation)[0]?.[0] ?? ""} }.`,
    ]);
  }
  // Compiling a parser would cost more than the one use that it gets.
  const parsed = operation.input.safeParse(given, { jitless: true });
  if (parsed.success) return parsed.data;
  throw refusalFor(operation, given as object, parsed.error.issues);
}
