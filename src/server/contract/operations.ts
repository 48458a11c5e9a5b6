import { type ZodType, z } from "zod";
import { attributeOperation } from "../../attribution/operations/attribute.declaration.ts";
import { detectOperation } from "../../attribution/operations/detect.declaration.ts";
import { explainOperation } from "../../attribution/operations/explain.declaration.ts";
import { trainOperation } from "../../attribution/operations/train.declaration.ts";
import { verifyOperation } from "../../attribution/operations/verify.declaration.ts";
import { copiesOperation } from "../../courses/operations/copies/copies.declaration.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { evaluateOperation } from "../../research/operations/evaluate/evaluate.declaration.ts";
import { studyOperation } from "../../research/operations/study/study.declaration.ts";
import { nameSchema, readingSchema } from "./common.ts";
import type { ModelResource } from "./models.ts";
import { requestSchemaOf } from "./requests.ts";

/** The job's title. A model that the job makes gets this name too. */
const named = { name: nameSchema.optional() };

/** For a request that brings its own files. A stored corpus already says how it is read. */
const namedWithReading = { ...named, ...readingSchema.shape };

/** An operation that is offered as `POST /api/NAME`. */
export interface ServedOperation {
  readonly operation: Operation;
  readonly request: ZodType<Record<string, unknown>>;
  /** The job's title. `subject` is the name of the first model or corpus that the request names, if any. */
  title(subject: string, request: { readonly name?: string; readonly by?: unknown }): string;
  /** The kinds of stored model that it can use. */
  readonly modelKinds?: readonly ModelResource["kind"][];
  /** Whether the job is quick, so that it need not wait for long ones. */
  isShort?(request: Readonly<Record<string, unknown>>): boolean;
}

export const servedOperations = {
  copies: {
    operation: copiesOperation,
    request: requestSchemaOf(copiesOperation).extend(namedWithReading),
    title: (_, { name }) => name ?? "Find copies",
  },
  train: {
    operation: trainOperation,
    request: requestSchemaOf(trainOperation).extend(named),
    title: (corpus) => `Train on ${corpus}`,
  },
  attribute: {
    operation: attributeOperation,
    request: requestSchemaOf(attributeOperation).extend(namedWithReading),
    title: (model, { name }) => name ?? `Attribute with ${model}`,
    modelKinds: ["authors"],
    isShort: () => true,
  },
  explain: {
    operation: explainOperation,
    request: requestSchemaOf(explainOperation).extend(namedWithReading),
    title: (model, { name }) => name ?? `Explain with ${model}`,
    modelKinds: ["authors", "detector"],
    isShort: () => true,
  },
  verify: {
    operation: verifyOperation,
    request: requestSchemaOf(verifyOperation).extend(namedWithReading),
    title: (background, { name }) => name ?? `Verify against ${background}`,
    modelKinds: ["authors"],
    isShort: ({ background }) => "model" in (background as object),
  },
  detect: {
    operation: detectOperation,
    request: requestSchemaOf(detectOperation).extend(namedWithReading),
    title: (model, { name }) => name ?? `Detect with ${model}`,
    modelKinds: ["detector"],
    isShort: () => true,
  },
  evaluate: {
    operation: evaluateOperation,
    request: requestSchemaOf(evaluateOperation).extend(named),
    title: (corpus, { name }) => name ?? `Evaluate on ${corpus}`,
  },
  study: {
    operation: studyOperation,
    // `save` also keeps a model of the groups, for Insights.
    request: requestSchemaOf(studyOperation).extend({ ...named, save: z.boolean().optional() }),
    title: (corpus, { name, by }) => name ?? `Study ${corpus} by ${by}`,
  },
} satisfies Record<string, ServedOperation>;

export type OperationKind = keyof typeof servedOperations;

export type RequestFor<Kind extends OperationKind> = z.infer<(typeof servedOperations)[Kind]["request"]>;

/** Gives nothing for a kind of job that the server has for its own needs, such as a preview. */
export function servedAs(kind: string): ServedOperation | undefined {
  return Object.hasOwn(servedOperations, kind) ? servedOperations[kind as OperationKind] : undefined;
}
