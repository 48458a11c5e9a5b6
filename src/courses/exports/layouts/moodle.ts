import { type ExportContents, type HandIn, joinPieces } from "../hand-in.ts";
import { partsUnder } from "../levels.ts";
import { participantName } from "../students/spelling.ts";
import { type ExportLayout, type Match, matchMembers, TYPED_IN } from "./layout.ts";
import { withMoodleGroups } from "./moodle-groups.ts";

const NAME: RegExp = /^(?<name>.+?)(_(?<number>\d+))?_assignsubmission_(?<plugin>[a-z]+)(_(?<file>.*))?$/;
/** Fewer people of one name may be namesakes. */
const FEWEST_ANONYMOUS: number = 3;

/** `Ana Ruiz_48213_assignsubmission_file/main.py`, with a folder that may end in `_`, or flat. */
export const moodle: ExportLayout = {
  name: "Moodle",
  async read(level): Promise<ExportContents | undefined> {
    const matches = matchMembers(level, NAME);
    if (matches === undefined) return undefined;
    const handIns = joinPieces(matches.map(toPiece));
    // Anonymous marking calls everyone "Participant", in the instructor's language, after any group's name.
    const names = new Set(handIns.map(({ people }) => people[0]!.name.replace(/.*-/, "")));
    const isAnonymous = names.size === 1 && (handIns.length >= FEWEST_ANONYMOUS || names.has("Participant"));
    if (!isAnonymous) return { handIns };
    return {
      handIns: handIns.map(({ people, ...rest }) => {
        const { name, key } = people[0]!;
        const group = /^(.+)-/.exec(name)?.[1];
        return { ...rest, group, people: [{ name: participantName(key), key }] };
      }),
      anonymous:
        "Reveal the identities in Moodle and download it again, or give its grading worksheet, with the names, as the roster (--roster).",
    };
  },
  reconcile: withMoodleGroups,
};

function toPiece(match: Match): HandIn {
  const { name, number, plugin, file } = match.fields;
  const parts = partsUnder(file, match);
  return {
    // The number changes with each assignment, so it is no id.
    people: [{ name: name!, key: number ?? name! }],
    // Only the default group, of everyone who is in no other, has no number.
    group: number === undefined ? name : undefined,
    parts: plugin === "onlinetext" ? parts.map((part) => ({ ...part, reason: TYPED_IN })) : parts,
  };
}
