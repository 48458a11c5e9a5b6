import type { SourceFacts } from "../../style/habits/facts.ts";
import type { SubmittedFile } from "../course.ts";

/** A submitted file with the starter code set aside. `source` is still the whole file. */
export interface OwnFile extends SubmittedFile {
  readonly assignment: string;
  /** The lines of `source` that are starter code or carried over from earlier work, counted from 0. */
  readonly starterLines: ReadonlySet<number>;
  /** The facts about the other lines. */
  readonly facts: SourceFacts;
}
