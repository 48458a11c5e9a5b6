import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { diagnostics } from "../../platform/operation/diagnostics.ts";
import { field, withNotation } from "../../platform/operation/field.ts";
import type { Operation } from "../../platform/operation/operation.ts";
import { commonFields, htmlField, inputsField } from "../../platform/operation/options.ts";
import type { Parsed } from "../../platform/operation/parsed.ts";
import * as value from "../../platform/operation/values.ts";
import { measurementSchema } from "../metrics/schema.ts";
import type { Thresholds } from "../metrics/thresholds.ts";

/** A number for each of some metrics. On the command line, a bare number is for the `usual` metric. */
function thresholds<Limits>(usual: string, metric: string, limit: number): z.ZodType<Limits, Limits> {
  const schema = z.record(z.string(), z.number().optional());
  return withNotation(
    z.custom<Limits>((given) => schema.safeParse(given).success),
    {
      name: `an object such as { ${metric}: ${limit} }`,
      parse(typed, earlier?: object) {
        const match = new RegExp(`^(?:([a-z]+) *[=:] *)?(${value.DECIMAL})$`).exec(
          typed.trim().toLowerCase(),
        );
        if (!match)
          throw new InputError(`Give a number, or a metric and a number, such as ${metric}=${limit}.`);
        return { ...earlier, [match[1] ?? usual]: Number(match[2]!.replace(",", ".")) };
      },
      format: (limits: object) => Object.entries(limits).map((entry) => entry.join("=")),
    },
  );
}

const input = z.strictObject({
  inputs: inputsField,
  reference: field(value.documents.optional(), {
    flag: "--reference <corpus>",
    help: "programs to compare with",
    unlessSet: "the other inputs",
    role: "corpus",
  }),
  task: field(value.text.optional(), {
    flag: "--task <name>",
    help: "the task that all files solve, unless their record says another",
  }),
  functions: field(value.toggle.optional(), {
    flag: "--functions",
    help: "list every function, however many files there are",
  }),
  failUnder: field(thresholds<Thresholds["failUnder"]>("quality", "standing", 25).optional(), {
    flag: "--fail-under <[metric=]n>",
    help: "exit with 3 if a file's quality (0 to 1), or its standing or maintainability (0 to 100), is lower",
  }),
  failOver: field(thresholds<Thresholds["failOver"]>("cognitive", "cyclomatic", 10).optional(), {
    flag: "--fail-over <[metric=]n>",
    help: "exit with 3 if a function's cognitive complexity, or its cyclomatic or nesting, is higher",
  }),
  csv: field(value.path.optional(), {
    flag: "--csv <file>",
    help: "also write a table with a row for each file",
    role: "output",
  }),
  functionsCsv: field(value.path.optional(), {
    flag: "--functions-csv <file>",
    help: "also write a table with a row for each function",
    role: "output",
  }),
  html: htmlField,
  ...commonFields,
});

export const metricsResultSchema = measurementSchema.extend(diagnostics);

export type MetricsOptions = z.input<typeof input>;
export type MetricsInput = Parsed<typeof input>;
export type MetricsResult = z.infer<typeof metricsResultSchema>;

export const metricsOperation: Operation<typeof input, MetricsResult> = {
  name: "metrics",
  summary: "measure size and complexity, and say where each file stands among its like",
  input,
  result: metricsResultSchema,
  load: async () => ({
    ...(await import("./metrics.ts")).metricsImplementation,
    page: async (result) => (await import("../pages/metrics/report.tsx")).metricsReport(result),
  }),
};
