import { type ExportContents, type HandIn, joinPieces, type Person } from "../hand-in.ts";
import { partsUnder } from "../levels.ts";
import { readStamps } from "./brightspace-dates.ts";
import { type ExportLayout, type Match, matchMembers } from "./layout.ts";

const NEXT: string = String.raw`(?:(?!- )(?!_\D).)`;
const DAY: string = String.raw`(?<day>${NEXT}{0,30}?(?<!\d)(?:19|20)\d\d(?!\d)${NEXT}{0,14}?)`;
const HALF: string = String.raw`[\p{L}.][\p{L}.\s]{0,7}`;
const CLOCK: string = String.raw`(?<before>(?:\p{Lo}|\p{M})+\s?)?(?<hour>\d\d?)(?:[_.:]|\s?h\s?)?(?<minute>\d\d)\s?(?<after>${HALF})?`;
const NAME: RegExp = new RegExp(
  String.raw`^(?<id>\d+)-\d+ - (?<who>.+?)(?: ?- |_)${DAY}\s${CLOCK}(?:(?: - |_)(?<file>.+))?$`,
  "u",
);

/**
 * `51234-88012 - Ana Ruiz - Mar 2, 2026 205 PM/main.py`, or flat, with ` - main.py`. The university's own id may
 * stand before the name, and underscores may stand for the dashes.
 */
export const brightspace: ExportLayout = {
  name: "Brightspace",
  async read(level, { dateOrder }): Promise<ExportContents | undefined> {
    const matches = matchMembers(level, NAME);
    if (matches === undefined) return undefined;
    const index = level.members.find(({ name }) => name.toLowerCase() === "index.html");
    const { times, warning } = readStamps(
      matches.map(({ fields }) => fields),
      dateOrder,
    );
    const pieces = matches.map(
      (match, position): HandIn => ({
        people: [personOf(match)],
        time: times[position],
        addsFiles: true,
        parts: partsUnder(match.fields.file, match),
      }),
    );
    return { handIns: joinPieces(pieces), warning, own: index?.parts.map(({ found }) => found) };
  },
};

function personOf({ fields: { id, who } }: Match): Person {
  const words = who!.split(/ - |_/);
  const otherId = words.length > 1 ? words.find((word) => /^\S*\d\S*$/.test(word)) : undefined;
  const name = otherId === undefined ? who! : words.filter((word) => word !== otherId).join(" ");
  return { name, key: id!, id, otherIds: otherId === undefined ? [] : [otherId] };
}
