// A request has an operation's own options, under the library's names. Ids and sources stand in for paths.

import { type ZodType, z } from "zod";
import { type Field, typeOf } from "../../platform/operation/field.ts";
import { fieldsOf, type InputSchema, type Operation } from "../../platform/operation/operation.ts";
import { idSchema, type Source, sourceSchema } from "./common.ts";

const LONGEST_TEXT = 200;
const MOST_ITEMS = 50;
const DEEPEST_RECIPE = 16;

function isWithin(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((each) => isWithin(depth - 1, each));
}

const methodSchema = z
  .union([
    z.string().min(1).max(LONGEST_TEXT),
    z
      .record(z.string(), z.unknown())
      .refine((recipe) => isWithin(DEEPEST_RECIPE, recipe), `nested more than ${DEEPEST_RECIPE} deep`),
  ])
  .meta({ description: "A name from /api/methods, or a recipe." });

const backgroundSchema = z.union([z.strictObject({ corpus: idSchema }), z.strictObject({ model: idSchema })]);

export type BackgroundChoice = z.infer<typeof backgroundSchema>;

/** What a request gives for a field that names files. */
const STAND_INS = {
  documents: sourceSchema,
  taskInputs: sourceSchema,
  corpus: idSchema,
  model: idSchema,
  background: backgroundSchema,
};

function valueSchema(name: string, each: Field): ZodType {
  const { role, http } = each.info;
  if (role === "input" || role === "output") throw new Error(`A request must not give the path "${name}".`);
  if (role && role in STAND_INS) return STAND_INS[role as keyof typeof STAND_INS];
  const { maxLength = LONGEST_TEXT, maxItems = MOST_ITEMS } = typeof http === "object" ? http : {};
  const { item, isList } = typeOf(each);
  const one =
    role === "method" ? methodSchema : item.type === "string" ? z.string().min(1).max(maxLength) : item;
  return (isList ? z.array(one).max(maxItems) : one).meta({ description: each.info.help });
}

/** The fields that a request may give. No other option of an operation can be reached over HTTP. */
export function exposedFields(operation: Operation): [name: string, field: Field][] {
  return fieldsOf(operation).filter(([, { info }]) => info.http);
}

type RequestValue<Each extends Field> = Each["info"] extends { role: "documents" | "taskInputs" }
  ? Source
  : Each["info"] extends { role: "corpus" | "model" }
    ? string
    : Each["info"] extends { role: "background" }
      ? BackgroundChoice
      : NonNullable<z.input<Each>>;

type RequestShape<Input extends InputSchema> = {
  -readonly [Name in keyof Input["shape"] as Input["shape"][Name]["info"] extends { http: unknown }
    ? Name
    : never]: undefined extends z.input<Input["shape"][Name]>
    ? z.ZodOptional<ZodType<RequestValue<Input["shape"][Name]>>>
    : ZodType<RequestValue<Input["shape"][Name]>>;
};

/** Defaults are not filled in, so that a job keeps its request as it was made. */
export function requestSchemaOf<Input extends InputSchema, Result extends object>(
  operation: Operation<Input, Result>,
): z.ZodObject<RequestShape<Input>, z.core.$strict> {
  const shape = exposedFields(operation as Operation).map(([name, each]) => {
    const schema = valueSchema(name, each);
    return [name, typeOf(each).isRequired ? schema : schema.optional()];
  });
  return z.strictObject(Object.fromEntries(shape)) as z.ZodObject<RequestShape<Input>, z.core.$strict>;
}
