import type { FileMatch } from "../../copies/schema.ts";
import type { SubmittedFile } from "../../course.ts";
import type { ScreeningFinding } from "../schema.ts";
import type { SubtractedFile } from "../subtraction.ts";

/** A file of the student's that matches someone else's. In `match`, the student's side is `a`. */
export interface SharedFile {
  readonly own: SubmittedFile;
  readonly other: SubmittedFile;
  /** The other student, or the archived work. */
  readonly owner: string;
  readonly match: Omit<FileMatch, "a" | "b">;
}

/** A finding, with the files behind it. */
export interface Grounds {
  readonly finding: ScreeningFinding;
  /** The student's files that it is about. For writing, these are reports. */
  readonly files: readonly SubtractedFile[];
  /** The student's other work, without what was received or is like a machine's. It may be empty. */
  readonly known: readonly SubtractedFile[];
  /** For a copy. */
  readonly shared?: readonly SharedFile[];
  /** For a machine finding: the files of the nearest sample. */
  readonly sample?: readonly SubmittedFile[];
}
