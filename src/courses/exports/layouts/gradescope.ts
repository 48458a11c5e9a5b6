import { InputError } from "../../../core/errors.ts";
import type { ExportContents } from "../hand-in.ts";
import { isContainer } from "../levels.ts";
import { type ExportLayout, matchMembers } from "./layout.ts";

export const GRADESCOPE_METADATA: string = "submission_metadata.yml";

/** `assignment_123456_export/submission_987654/main.py`, with the names in a file beside the folders. */
export const gradescope: ExportLayout = {
  name: "Gradescope",
  async read(level): Promise<ExportContents | undefined> {
    const metadata = level.members.find(({ name }) => name === GRADESCOPE_METADATA)?.parts[0]?.found;
    if (metadata === undefined) {
      if (!matchMembers(level, /^submission_(?<number>\d{5,})$/)?.some(isContainer)) return undefined;
      throw new InputError(
        `${level.names.join("/")} looks like a Gradescope export, but lacks the ${GRADESCOPE_METADATA} that names the students.\nGive the export as it was downloaded.`,
      );
    }
    const { readMetadata } = await import("./gradescope-metadata.ts");
    const parts = new Map(level.members.map((member) => [member.name, member.parts]));
    return {
      handIns: readMetadata(metadata).map(({ folder, ...rest }) => ({
        ...rest,
        parts: parts.get(folder) ?? [],
      })),
      own: [metadata],
    };
  },
};
