import { InputError } from "../../../core/errors.ts";
import { indicesByValue, pick } from "../../../core/lists.ts";
import { dateReadings } from "../../../platform/intake/date-spellings.ts";
import type { ExportContents, HandIn, Part } from "../hand-in.ts";
import { isEmptyFolder } from "../levels.ts";
import { givenNameFirst } from "../students/spelling.ts";
import { type ExportLayout, matchPaths, type PathMatch, TYPED_IN } from "./layout.ts";

const OWNER: string = String.raw`(?<name>[^/]+?) ?\((?<login>[^()/]+)\)`;
const PATTERNS: readonly RegExp[] = [
  `${OWNER}/(?<folder>[^/]+)/(?<file>.+)`,
  // Without a folder for each student.
  String.raw`${OWNER}_(?<folder>[^/_]+\(s\))_?(?<file>.+)`,
  `${OWNER}[/_](?<file>[^/]+)`,
].map((pattern) => new RegExp(`^${pattern}$`));
const SIGN: RegExp = /^(timestamp\.txt|submission attachment\(s\))$|_submissionText\.html$/i;
/** In the languages of Sakai's larger installations. */
const FEEDBACK: RegExp = /feedback|com+ent|retroa|rétroa|フィードバック|反馈|回饋/i;

/** `Ruiz, Ana(aruiz)/Submission attachment(s)/main.py`, beside the tutor's `Feedback Attachment(s)/`. */
export const sakai: ExportLayout = {
  name: "Sakai",
  async read(level): Promise<ExportContents | undefined> {
    const matches = matchPaths(level, PATTERNS);
    if (!matches?.some(({ fields }) => SIGN.test(fields.folder ?? fields.file!))) return undefined;
    const work = folderOfWork(matches, level.names[0]!);
    const students = indicesByValue(matches.map(({ fields }) => fields.login));
    return { handIns: [...students.values()].map((indices) => toHandIn(pick(matches, indices), work)) };
  },
};

/** Folders are named in the instructor's language. More students hand in files than get some back. */
function folderOfWork(matches: readonly PathMatch[], exported: string): string | undefined {
  const filed = matches.filter(({ fields: { folder } }) => folder !== undefined && !FEEDBACK.test(folder));
  const [most, next] = [...indicesByValue(filed.map(({ fields }) => fields.folder!))]
    .map(([folder, indices]) => ({
      folder,
      students: new Set(indices.map((at) => filed[at]!.fields.login)).size,
    }))
    .sort((a, b) => b.students - a.students);
  if (most && most.students === next?.students) {
    throw new InputError([
      `${exported}: either "${most.folder}" or "${next.folder}" could hold the students' own files.`,
      "Download it from Sakai again, without the feedback attachments.",
    ]);
  }
  return most?.folder;
}

function toHandIn(own: readonly PathMatch[], work: string | undefined): HandIn {
  const { name, login } = own[0]!.fields;
  const stamp = own.find(({ fields }) => !fields.folder && fields.file === "timestamp.txt")?.part.found;
  const withReason = ({ fields: { folder, file }, part }: PathMatch): Part => {
    if (folder !== undefined) return folder === work ? part : { ...part, reason: "the tutor's feedback" };
    if (isEmptyFolder(part)) return part;
    return { ...part, reason: SIGN.test(file!) && file!.endsWith(".html") ? TYPED_IN : "Sakai's own record" };
  };
  return {
    people: [{ name: givenNameFirst(name!), key: login!, id: login }],
    time: stamp?.kind === "file" ? timeOf(stamp.source.trim()) : undefined,
    parts: own.map(withReason),
  };
}

/** Older versions write 20260302140509123, and newer ones ISO 8601. */
function timeOf(stamp: string): string | undefined {
  return dateReadings(stamp.replace(/^(\d{8})(\d{6})\d{3}$/, "$1T$2Z"))["day-first"];
}
