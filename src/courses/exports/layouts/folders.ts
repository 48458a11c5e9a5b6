import { extname } from "node:path";
import { tidyName } from "../../../platform/intake/assemble.ts";
import { isPaperwork, mightHoldCode } from "../../../platform/intake/code.ts";
import { isArchive, withoutFormatEnding } from "../../../platform/intake/tree/format.ts";
import { type ExportContents, type HandIn, joinPieces } from "../hand-in.ts";
import { isContainer, type Member, partsUnder } from "../levels.ts";
import { isNameOfAssignment, sharedPrefixes } from "../prefixes.ts";
import type { ExportLayout } from "./layout.ts";

const STARTER: RegExp = /^(starter|skeleton|template|base)([ _-]?(code|files))?$/i;

/** A folder, an archive or a single file for each student, named after them. */
export const folders: ExportLayout = {
  name: "Folders",
  async read({ members }, { language }): Promise<ExportContents | undefined> {
    const files = members.filter((member) => !isContainer(member) && mightHoldCode(member.name, language));
    const hasOnlyUnknownFiles = language !== undefined && files.length === 0 && !members.some(isContainer);
    // Where single files are the rule, whoever handed in only a PDF is a student too.
    const takesAnyFile = hasOnlyUnknownFiles || 2 * files.length > members.length;
    const work = members.filter(
      (member) =>
        isContainer(member) ||
        mightHoldCode(member.name, language) ||
        (takesAnyFile && !isPaperwork(member.name)),
    );
    const isStarter = (member: Member): boolean => STARTER.test(stemOf(member));
    const handIns = joinPieces(work.filter((member) => !isStarter(member)).map(toPiece));
    if (handIns.length === 0) return undefined;
    const shared = sharedPrefixes(handIns.map(({ people }) => people[0]!.name));
    return {
      handIns,
      starter: work.filter(isStarter).flatMap((member) => partsUnder(member.name, member)),
      prefixes: [...shared.filter(isNameOfAssignment), "", ...shared],
    };
  },
};

function stemOf(member: Member): string {
  const { name } = member;
  if (isContainer(member)) return withoutFormatEnding(name);
  return name.slice(0, name.length - extname(name).length);
}

function toPiece(member: Member): HandIn {
  const name = stemOf(member);
  // The file's own name is the student's, and would keep it from being grouped with classmates' files.
  const file = `submission${member.name.slice(name.length)}`;
  const isFolder = isContainer(member) && !isArchive(member.name);
  const parts = partsUnder(isFolder ? undefined : isArchive(member.name) ? member.name : file, member);
  return { people: [{ name, key: tidyName(name) }], parts };
}
