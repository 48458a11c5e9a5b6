import { distinctSorted, mean } from "../../core/lists.ts";
import { ATTRIBUTES_SET } from "../../style/views/extraction.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { escaped } from "./escaped.ts";
import { columnsNamed } from "./measured.ts";
import { unlessDistinct } from "./objections.ts";

type Settings = { readonly names: readonly string[] };

type Attribute =
  | { readonly name: string; readonly mean: number }
  | { readonly name: string; readonly values: readonly string[] };

function isNumber(value: string): boolean {
  return /^[+-]?[\d.]+(e[+-]?\d+)?$/.test(value) && Number.isFinite(Math.fround(Number(value)));
}

function learn(name: string, values: readonly string[]): Attribute {
  return values.length > 0 && values.every(isNumber)
    ? { name, mean: mean(values.map(Number)) }
    : { name, values: distinctSorted(values) };
}

function namesOf(attribute: Attribute): string[] {
  const name = escaped(attribute.name).replaceAll("=", "\\=");
  return "mean" in attribute ? [name] : attribute.values.map((value) => `${name}=${escaped(value)}`);
}

/** A reading has one value for each name, which is empty where it is missing. */
export const sideAttributes: FeatureSet<Settings, readonly string[], readonly Attribute[]> = {
  name: ATTRIBUTES_SET,
  summary: "Your own columns: a number as it is, and anything else as one column for each value",
  defaults: { names: [] },
  objection: ({ names }) =>
    names.every((name) => typeof name === "string")
      ? unlessDistinct("names", names)
      : "names must be the names of columns",

  read: (_, { names }, attributes) =>
    names.map((name) =>
      Object.hasOwn(attributes, name) ? attributes[name]!.trim().toLowerCase().normalize() : "",
    ),
  fit: (readings, _, { names }) =>
    names.map((name, index) => learn(name, readings.map((reading) => reading[index]!).filter(Boolean))),
  columns: (attributes) => columnsNamed(attributes.flatMap(namesOf), "attributes"),
  transformer(attributes) {
    const places = attributes.map(
      (each) => new Map("values" in each ? each.values.map((value, place) => [value, place]) : []),
    );
    return (reading, set) => {
      let first = 0;
      for (const [index, attribute] of attributes.entries()) {
        const value = reading[index]!;
        const place = places[index]!.get(value);
        if ("mean" in attribute) set(first++, isNumber(value) ? Number(value) : attribute.mean);
        else if (place !== undefined) set(first + place, 1);
        first += places[index]!.size;
      }
    };
  },
};
