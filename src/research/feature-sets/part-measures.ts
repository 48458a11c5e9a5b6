import type { Column } from "../../core/dataset.ts";
import type { Settings } from "../../core/part.ts";
import { addScaled } from "../../core/vectors.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import type { ParsedSource } from "../../syntax/source.ts";
import { columnsNamed, copyRow } from "./measured.ts";

/** Measures, keyed by category and then by name. */
export type PartMeasures<Subject> = Readonly<
  Record<string, Readonly<Record<string, (subject: Subject) => number>>>
>;

export type MeasuredPart = FeatureSet<Settings, Float32Array | null, Float32Array>;

/** Measures of a document's prose or its code. A missing part gets the means: zeros would be an extreme style. */
export function measuring<Subject>(
  measures: PartMeasures<Subject>,
  subjectOf: (source: ParsedSource) => Subject | undefined | Promise<Subject | undefined>,
): Omit<MeasuredPart, "name" | "summary"> {
  const all = Object.values(measures).flatMap((some) => Object.values(some));
  return {
    defaults: {},
    async read(source): Promise<Float32Array | null> {
      const subject = await subjectOf(source);
      return subject ? Float32Array.from(all, (measure) => measure(subject)) : null;
    },
    fit(readings): Float32Array {
      const present = readings.filter((reading) => reading !== null);
      const means = new Float32Array(all.length);
      for (const reading of present) addScaled(means, reading, 1 / present.length);
      return means;
    },
    columns: (): Column[] =>
      Object.entries(measures).flatMap(([category, some]) => columnsNamed(Object.keys(some), category)),
    transformer: (means) => (reading, set) => copyRow(reading ?? means, set),
  };
}
