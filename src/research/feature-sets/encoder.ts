import { range } from "../../core/lists.ts";
import type { Settings } from "../../core/part.ts";
import { addScaled } from "../../core/vectors.ts";
import { ENCODER_SET } from "../../style/views/attachments.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { columnsNamed } from "./measured.ts";

/** Less the training files' mean, which is most of any program's vector and would make all cosines alike. */
export const encoderColumns: FeatureSet<
  Settings,
  Float32Array | null,
  { readonly centre: Float32Array },
  Float32Array
> = {
  name: ENCODER_SET,
  summary: "A pretrained transformer's vector for the whole text; --encoder adds it",
  defaults: {},

  read: (_, __, ___, embedding) => embedding ?? null,
  fit(readings) {
    const vectors = readings.filter((reading) => reading !== null);
    const centre = new Float32Array(vectors[0]?.length ?? 0);
    for (const vector of vectors) addScaled(centre, vector, 1 / vectors.length);
    return { centre };
  },
  columns: ({ centre }) =>
    columnsNamed(
      range(centre.length).map((at) => `dimension ${at + 1}`),
      "encoder",
    ),
  transformer:
    ({ centre }) =>
    (reading, set) => {
      if (reading) for (const [column, usual] of centre.entries()) set(column, reading[column]! - usual);
    },
};
