import type { z } from "zod";

/**
 * What a field's value names. The runner hashes what is read and checks what is written, and the server puts its
 * own ids in place of paths.
 */
export type Role =
  /** Files to examine. */
  | "documents"
  /** Known work. */
  | "corpus"
  | "model"
  /** A corpus or a model. */
  | "background"
  /** The standard inputs of programs that are run. */
  | "taskInputs"
  /** The name of a method, or the path of a recipe. */
  | "method"
  /** The name of a pretrained model, or its folder. */
  | "encoder"
  /** The name of a table of labels that comes with ductus, or the path of one. */
  | "labels"
  /** Any other path that is read. */
  | "input"
  | "output";

/** All that the command line, the server and the manual need to know about one option. */
export interface FieldInfo {
  /** `--top <n>` for an option, or `<input...>` for an argument. Without it, only programs can set the field. */
  readonly flag?: string;
  readonly help: string;
  /** Describes a default that depends on other things, and so cannot be the schema's own. */
  readonly unlessSet?: string;
  readonly role?: Role;
  /** The heading under which `--help` lists it. */
  readonly group?: string;
  /** The command accepts it, but it has no effect there. */
  readonly hidden?: boolean;
  /** The environment variable from which the command reads it. */
  readonly env?: string;
  /** Set where HTTP requests may give it. The numbers raise the server's usual limits on text and lists. */
  readonly http?: true | { readonly maxLength?: number; readonly maxItems?: number };
}

/** How values of one type are written. */
export interface Notation {
  /** For messages and the manual, such as "a path". */
  readonly name: string;
  /** Reads a value from the command line, or throws an `InputError`. `earlier` is that of the same flag before. */
  readonly parse?: (text: string, earlier?: never) => unknown;
  /** Writes a value as the command line takes it, where `String` would not. Several words repeat the flag. */
  readonly format?: (value: never) => string | string[];
}

export type Field<Schema extends z.ZodType = z.ZodType, Info extends FieldInfo = FieldInfo> = Schema & {
  readonly info: Info;
};

/** One option of an operation. Its type, its limits and any fixed default belong to `schema`. */
export function field<Schema extends z.ZodType, const Info extends FieldInfo>(
  schema: Schema,
  info: Info,
): Field<Schema, Info> {
  return Object.assign(schema.clone(), { info });
}

// A field's schema is a copy, which shares only its definition with the original.
const notations = new WeakMap<object, Notation>();

export function withNotation<Schema extends z.ZodType>(schema: Schema, notation: Notation): Schema {
  notations.set(schema.def, notation);
  return schema;
}

/** What a field's schema says, for those who build a command, a request or a manual from it. */
export interface FieldType {
  /** The schema of the value, or of one item of a list. */
  readonly item: z.ZodType;
  readonly notation: Notation;
  readonly isList: boolean;
  readonly isRequired: boolean;
  readonly defaultValue?: unknown;
}

export function typeOf(schema: z.ZodType): FieldType {
  const { def } = schema as z.ZodOptional | z.ZodDefault | z.ZodReadonly | z.ZodArray | z.ZodUnion;
  const notation = notations.get(def);
  const inner = (part: unknown): FieldType => typeOf(part as z.ZodType);
  switch (def.type) {
    case "optional":
      return { ...inner(def.innerType), isRequired: false };
    case "default":
      return { ...inner(def.innerType), isRequired: false, defaultValue: def.defaultValue };
    case "readonly":
      return inner(def.innerType);
    case "array": {
      const item = inner(def.element);
      return { ...item, notation: notation ?? item.notation, isList: true };
    }
    default:
      // A union without a notation of its own is "one or a list", with the list last.
      if (!notation && def.type === "union") return inner(def.options.at(-1));
      if (!notation) throw new Error("A field's type must be one of those in values.ts.");
      return { item: schema, notation, isList: false, isRequired: true };
  }
}

/** Such as "a list, each item a path". */
export function typeInWords(schema: z.ZodType): string {
  const { isList, notation } = typeOf(schema);
  return isList ? `a list, each item ${notation.name}` : notation.name;
}

export function isArgument({ flag }: FieldInfo): boolean {
  return flag?.startsWith("<") === true;
}

/** Such as `--output`, for `-o, --output <file>`. */
export function longFlag({ flag }: FieldInfo): string | undefined {
  return /--[\w-]+/.exec(flag ?? "")?.[0];
}

/** A field's help, with its default. */
export function helpOf(each: Field): string {
  const { defaultValue, notation, isList } = typeOf(each);
  const { help, unlessSet } = each.info;
  const format = notation.format ?? String;
  const isWorthShowing = defaultValue !== undefined && typeof defaultValue !== "boolean" && !isList;
  const shown = unlessSet ?? (isWorthShowing ? format(defaultValue as never) : undefined);
  const repeats = isList && longFlag(each.info) ? "; may be repeated" : "";
  return `${help}${repeats}${shown === undefined ? "" : ` (default: ${shown})`}`;
}

/** A shared field, described in the words of one operation. */
export function reworded<Shared extends Field>(
  shared: Shared,
  changes: Partial<Pick<FieldInfo, "flag" | "help" | "unlessSet" | "group" | "hidden">>,
): Shared {
  return Object.assign(shared.clone(), { info: { ...shared.info, ...changes } });
}
