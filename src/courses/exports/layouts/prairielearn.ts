import { byAddress, type ExportContents, type HandIn, joinPieces } from "../hand-in.ts";
import { type ExportLayout, matchPaths, sharedByQuestions, withoutEarlierAttempts } from "./layout.ts";

const ADDRESS: string = "(?<email>[^/@]+@[^/_]+)";
const OWNER: string = `(?:${ADDRESS}|(?<team>[^/_]+))`;
// A question's name can hold numbers and slashes, so a long submission number is tried first.
const PATTERNS: readonly RegExp[] = [
  String.raw`${OWNER}_\d{1,2}_(?<question>.+?)_\d+_\d+_(?<attempt>\d{3,})`,
  String.raw`${OWNER}_\d{1,2}_(?<question>.+?)_\d+_\d+_(?<attempt>\d+)`,
  // The download for manual grading.
  String.raw`${ADDRESS}_(?<uin>[^/_]{4,}|)_(?<question>.+?)_(?<attempt>\d{3,})`,
].map((start) => new RegExp(`^${start}_(?<file>.+)$`));

/** `aruiz@example.edu_1_loops_1_2_998877_main.py`: instance, question, variant, submission number and its id. */
export const prairieLearn: ExportLayout = {
  name: "PrairieLearn",
  async read(level): Promise<ExportContents | undefined> {
    const matches = matchPaths(level, PATTERNS);
    if (matches === undefined) return undefined;
    const current = withoutEarlierAttempts(
      matches,
      ({ email, team, question }) => `${email ?? team}/${question}`,
    );
    const isAmbiguous = sharedByQuestions(matches);
    const pieces = current.map(
      ({ fields: { email, team, uin, question, file }, part }): HandIn => ({
        people: [email ? byAddress(email, ...(uin ? [uin] : [])) : { name: team!, key: team! }],
        parts: [
          isAmbiguous(file) ? { ...part, segments: [...question!.split("/"), ...part.segments] } : part,
        ],
      }),
    );
    return { handIns: joinPieces(pieces) };
  },
};
