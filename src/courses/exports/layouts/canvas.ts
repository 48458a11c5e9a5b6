import { indicesByValue, pick } from "../../../core/lists.ts";
import type { ExportContents, HandIn, Part } from "../hand-in.ts";
import { partsUnder } from "../levels.ts";
import { withCanvasGroups } from "./canvas-groups.ts";
import { type ExportLayout, type Match, matchMembers, sharedByQuestions, TYPED_IN } from "./layout.ts";

const ASSIGNMENT: RegExp =
  /^((LATE_)?anon_(?<alias>[a-z\d]+)|(?<name>.+?)(_LATE)?_(?<id>\d+))_(\d+_(?<file>.+)|(?<page>(text|link)\.html))$/i;
const QUIZ: RegExp = /^(?<name>[-\w]*?)(?<id>\d+)_(?<question>question_\d+)_\d+_(?<file>.+)$/;
const UPLOAD_NUMBER: RegExp = /-\d{1,3}(?=(\.tar)?\.[^.]+$|$)/;

/**
 * `ruizana_LATE_10432_998877_main.py`: the student's number, then the file's. A quiz gives
 * `ruiz_ana10432_question_771_998877_main.py`. Either holds only the current attempt, so every file counts.
 */
export const canvas: ExportLayout = {
  name: "Canvas",
  async read(level): Promise<ExportContents | undefined> {
    const matches = matchMembers(level, QUIZ) ?? matchMembers(level, ASSIGNMENT);
    if (matches === undefined) return undefined;
    const owners = indicesByValue(matches.map(({ fields }) => fields.id ?? fields.alias));
    const students = [...owners.values()].map((indices) => pick(matches, indices));
    // In `ana_2026_03_main.py` and `bo_2026_03_main.py`, the numbers are something else.
    if (students.some((own) => new Set(own.map(({ fields }) => fields.name?.normalize())).size > 1))
      return undefined;
    const uploads = indicesByValue(matches.map(({ fields }) => fields.file));
    const timesUsed = (file: string): number => uploads.get(file)?.length ?? 0;
    const isAmbiguous = sharedByQuestions(matches);
    const pathOf = ({ fields: { file, question } }: Match, own: readonly Match[]): string[] =>
      isAmbiguous(file) ? [question!, file!] : [nameAsUploaded(file!, own, timesUsed)];
    return {
      handIns: students.map((own) => toHandIn(own, (upload) => pathOf(upload, own))),
      anonymous: matches.some(({ fields }) => fields.alias)
        ? "Download it again once the grades are posted and the names are shown."
        : undefined,
    };
  },
  reconcile: withCanvasGroups,
};

/** Canvas calls a second upload of `main.py` `main-1.py`, but students number their files too. */
function nameAsUploaded(file: string, own: readonly Match[], timesUsed: (file: string) => number): string {
  const plain = file.replace(UPLOAD_NUMBER, "");
  const family = own.filter(({ fields }) =>
    [fields.file, fields.file?.replace(UPLOAD_NUMBER, "")].includes(plain),
  );
  return family.length === 1 && timesUsed(plain) >= timesUsed(file) ? plain : file;
}

function toHandIn(own: readonly Match[], pathOf: (upload: Match) => string[]): HandIn {
  const { name = "anon", id, alias, question } = own[0]!.fields;
  // A quiz keeps the space and the hyphens of a name, which an assignment drops.
  const spelling = question ? name.replace(/[-_]/g, "") || id! : name;
  return {
    people: [{ name: spelling, key: id ?? alias!, id }],
    parts: own.flatMap((upload): Part[] => {
      const { page } = upload.fields;
      if (page) return partsUnder(page, upload).map((part) => ({ ...part, reason: TYPED_IN }));
      const path = pathOf(upload);
      return upload.parts.map((part) => ({ ...part, segments: [...path, ...part.segments] }));
    }),
  };
}
