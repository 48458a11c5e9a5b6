import type { FeatureSet } from "../../style/views/feature-set.ts";
import { columnsNamed, copyRow } from "./measured.ts";
import {
  type DiversityFormulas,
  diversityMeasures,
  diversityOf,
  extraMeasures,
} from "./measures/diversity.ts";

type Settings = { readonly extras: boolean };

function measuresFor({ extras }: Settings): DiversityFormulas {
  return extras ? { ...diversityMeasures, ...extraMeasures } : diversityMeasures;
}

export const lexicalDiversity: FeatureSet<Settings, Float32Array, Settings> = {
  name: "diversity",
  summary: "Nine measures of how varied a file's words are",
  defaults: { extras: false },
  read: ({ text }, settings) => Float32Array.from(diversityOf(text, measuresFor(settings))),
  fit: (_readings, _classes, settings) => settings,
  columns: (settings) => columnsNamed(Object.keys(measuresFor(settings)), "diversity"),
  transformer: () => copyRow,
};
