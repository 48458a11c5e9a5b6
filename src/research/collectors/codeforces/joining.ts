import { attributeKey, type Document } from "../../../core/document.ts";
import { languageNamed } from "../../../syntax/identify.ts";
import { type CodeforcesSubmission, codeOf, type Problem, type User } from "./api.ts";

/** What Codeforces knows of one source. */
export interface CodeforcesFacts {
  readonly user: User;
  readonly submission?: CodeforcesSubmission;
  readonly problem?: Problem;
}

/** Reads "GNU C++17", "C++20 (GCC 13-64)", "PyPy 3-64" and "Node.js". */
function languageOf({ programmingLanguage }: CodeforcesSubmission): string | undefined {
  return languageNamed(programmingLanguage.replace(/\s*\(.*/, ""));
}

/** The labels of a source, with what Codeforces knows in place of what they said. */
export function withCodeforcesLabels(
  document: Document,
  { user, submission, problem = submission?.problem }: CodeforcesFacts,
): Omit<Document, "id"> & { author: string } {
  const { handle, ...standing } = user;
  const facts = Object.entries({
    ...standing,
    submission: submission?.id,
    verdict: submission?.verdict,
    problemName: problem?.name,
    problemRating: problem?.rating,
  }).filter(([, value]) => value !== undefined && value !== "");
  const replaced = new Set(facts.map(([name]) => attributeKey(name)));
  const own = Object.entries(document.attributes ?? {}).filter(([name]) => !replaced.has(attributeKey(name)));
  return {
    author: handle,
    task: problem ? codeOf(problem) : document.task,
    time: submission ? new Date(1000 * submission.creationTimeSeconds).toISOString() : document.time,
    language: (submission && languageOf(submission)) ?? document.language,
    attributes: Object.fromEntries([...own, ...facts].map(([name, value]) => [name, String(value)])),
    prose: document.prose,
    source: document.source,
  };
}
