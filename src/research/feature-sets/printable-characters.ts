import type { Settings } from "../../core/part.ts";
import type { FeatureSet } from "../../style/views/feature-set.ts";
import { escaped } from "./escaped.ts";
import { columnsNamed, copyRow } from "./measured.ts";

/** Python's `string.printable`. */
const PRINTABLE: readonly string[] = [
  ..."0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ \t\n\r\v\f",
];

/** AI-SOCO's simplest baseline. */
export const printableCharacters: FeatureSet<Settings, Int32Array, null> = {
  name: "printable-characters",
  summary: "Counts of the 100 printable ASCII characters",
  defaults: {},
  read({ text }) {
    const counts = new Int32Array(128);
    for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) < 128) counts[text.charCodeAt(at)]!++;
    return new Int32Array(PRINTABLE.map((character) => counts[character.charCodeAt(0)]!));
  },
  fit: () => null,
  columns: () => columnsNamed(PRINTABLE.map(escaped), "characters"),
  transformer: () => copyRow,
};
