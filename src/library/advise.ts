import { declareAdvise } from "../insights/operations/advise.declaration.ts";

// The import is late, so that advice without a study does not load research.
export const adviseOperation = declareAdvise(async (paths) =>
  (await import("./studies.ts")).loadStudies(paths),
);
