import type { JobKind } from "../contract/jobs.ts";
import type { JobHandler } from "./context.ts";
import { handlerFor } from "./handlers/operation.ts";

/** Each is loaded only by the process that does it. */
export const handlers: Readonly<Record<JobKind, () => Promise<JobHandler<never>>>> = {
  preview: async () => (await import("./handlers/preview.ts")).previewHandler,
  screen: async () => (await import("./handlers/screen.ts")).screenHandler,
  "read-corpus": async () => (await import("./handlers/read-corpus.ts")).readCorpusHandler,
  "import-model": async () => (await import("./handlers/import-model.ts")).importModelHandler,
  derive: async () => (await import("../insights/derive.ts")).deriveHandler,
  copies: async () => (await import("./handlers/copies.ts")).copiesHandler,
  train: async () => (await import("./handlers/train.ts")).trainHandler,
  explain: async () => (await import("./handlers/explain.ts")).explainHandler,
  evaluate: async () => (await import("./handlers/evaluate.ts")).evaluateHandler,
  study: async () => (await import("./handlers/study.ts")).studyHandler,
  attribute: async () =>
    handlerFor((await import("../../attribution/operations/attribute.declaration.ts")).attributeOperation),
  verify: async () =>
    handlerFor((await import("../../attribution/operations/verify.declaration.ts")).verifyOperation),
  detect: async () =>
    handlerFor((await import("../../attribution/operations/detect.declaration.ts")).detectOperation),
};
