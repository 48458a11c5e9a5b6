import { byAddress, type ExportContents, type HandIn, joinPieces } from "../hand-in.ts";
import { type ExportLayout, matchPaths, withoutEarlierAttempts } from "./layout.ts";

const PATTERNS: readonly RegExp[] = [
  /^(?<email>[^/@]+@[^/_]+)_(?<attempt>\d{1,4})_(?<file>.+)$/,
  // Where the hand-in's own name has an underscore, Autolab puts the address after the version.
  /^(?<attempt>\d{1,4})_(?<email>[^/@]+@[^/_]+)_(?<file>.+)$/,
];

/** `aruiz@example.edu_3_handin.py`, where 3 is the version. */
export const autolab: ExportLayout = {
  name: "Autolab",
  async read(level): Promise<ExportContents | undefined> {
    const matches = matchPaths(level, PATTERNS);
    if (matches === undefined) return undefined;
    const pieces = withoutEarlierAttempts(matches, ({ email }) => email!).map(
      ({ fields: { email }, part }): HandIn => ({
        people: [byAddress(email!)],
        parts: [part],
      }),
    );
    return { handIns: joinPieces(pieces) };
  },
};
