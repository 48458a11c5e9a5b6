import type { z } from "zod";
import type { Field } from "./field.ts";
import type { LoadedModel } from "./loaded-model.ts";
import type { DocumentInput } from "./values.ts";

export type Fields = Readonly<Record<string, Field>>;

type AsPaths<Value> = Value extends readonly (infer Item)[]
  ? readonly Exclude<Item, DocumentInput | LoadedModel>[]
  : Exclude<Value, DocumentInput | LoadedModel>;

/**
 * The options as an operation's code receives them. Defaults are filled in, and whatever was given in memory has
 * a name that `Run` reads like a path.
 */
export type Parsed<Input extends z.ZodType> = {
  readonly [Name in keyof z.output<Input>]: AsPaths<z.output<Input>[Name]>;
};

/** The options that some fields stand for, each of which may be left out. */
export type OptionsOf<Some extends Fields> = Partial<Parsed<z.ZodObject<Some>>>;
