import { mix } from "../../core/hash.ts";
import type { FeatureFamily } from "./family.ts";

const LONGEST = 4;

/** Every run of one to four characters. */
export const characters: FeatureFamily = {
  name: "characters",
  extract({ text }, sink): void {
    for (let start = 0; start < text.length; start++) {
      const stop = Math.min(text.length, start + LONGEST);
      let key = 0;
      for (let last = start; last < stop; last++) {
        key = mix(key, text.charCodeAt(last));
        sink.add(key, start, last + 1);
      }
    }
  },
};
