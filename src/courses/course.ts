import type { Document } from "../core/document.ts";

export interface Student {
  /** Unique within a course: the name or login in the export, or the roster's name. */
  readonly name: string;
  /** Every name, login, address and number under which the exports and the roster know them. */
  readonly aliases: readonly string[];
  /** Why work under this name cannot be tied to one person, as a clause in lower case. */
  readonly doubt?: string;
}

export interface SubmittedFile extends Document {
  /** Its path within the submission, without what the LMS added. It groups files, and is never a feature. */
  readonly name: string;
}

/** One student's last attempt at one assignment. */
export interface Submission {
  readonly student: string;
  /** Source code only. Empty where nothing handed in could be read. */
  readonly files: readonly SubmittedFile[];
  /** Writing handed in beside the code, in the language "prose" or "markdown". Missing where there is none. */
  readonly reports?: readonly SubmittedFile[];
  /** As the LMS recorded it, in ISO 8601. */
  readonly time?: string;
  /** The other members, where a group handed it in. Each has a submission of their own, with the same files. */
  readonly partners?: readonly string[];
  /** The group's name, where the export gives one. It may not name the other members. */
  readonly group?: string;
  /** What was handed in but might have been code and could not be read, each as "main.zip: is damaged". */
  readonly problems: readonly string[];
}

export interface Assignment {
  /** Unique within a course: the export's file or folder name, without its extension. */
  readonly name: string;
  /** Of its first export. */
  readonly path: string;
  /** Of its other exports, such as another section's or late work. */
  readonly joined?: readonly string[];
  /** The kind of export, such as "Moodle". */
  readonly layout: string;
  /** The median of the submission times, where the LMS records them. */
  readonly medianTime?: string;
  readonly submissions: readonly Submission[];
  /** Starter code that the export itself marks as such. */
  readonly starter?: readonly Document[];
}

export interface Course {
  /** Everyone in any export or in the roster. */
  readonly students: readonly Student[];
  /** In the order given. */
  readonly assignments: readonly Assignment[];
}
