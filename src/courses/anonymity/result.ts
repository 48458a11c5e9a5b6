import type { LedgerEntry } from "../../core/corpus.ts";
import { withQuotesChanged } from "../screening/contrast/question-text.ts";
import type { Contrast } from "../screening/contrast/schema.ts";
import type { ScreenedStudent, Screening } from "../screening/schema.ts";
import type { Anonymiser } from "./anonymiser.ts";

export interface Diagnosed {
  readonly warnings: readonly string[];
  readonly ledger: readonly LedgerEntry[];
}

const VERDICTS: readonly ScreenedStudent["verdict"][] = ["review", "consistent", "not-enough-evidence"];
/** Fields whose values ductus chooses from a list, or that are times. */
const FIXED: readonly string[] = ["verdict", "status", "kind", "role", "layout", "time", "medianTime"];

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Every text is masked unless its field is known to be safe, so that a field added later cannot leak. */
function masked<T>(value: T, anonymiser: Anonymiser, field: string = ""): T {
  if (typeof value === "string") {
    if (FIXED.includes(field)) return value;
    if (field === "student") return anonymiser.student(value) as T;
    if (field === "assignment" || field === "name") return anonymiser.typed(value) as T;
    return (field === "path" || field === "id" ? anonymiser.path(value) : anonymiser.message(value)) as T;
  }
  if (Array.isArray(value)) return value.map((each) => masked(each, anonymiser, field)) as T;
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, each]) => [name, masked(each, anonymiser, name)]);
  return Object.fromEntries(fields);
}

function anonymiseContrast(contrast: Contrast, student: string, anonymiser: Anonymiser): Contrast {
  const mask = anonymiser.newMask();
  const excerpt = ({ assignment, file, firstLine, lines }: Contrast["earlier"]): Contrast["earlier"] => {
    // The lines are masked together, since a line alone does not show that it is within a comment.
    const texts = mask(lines.map((line) => line.text).join("\n")).split("\n");
    return {
      assignment: anonymiser.typed(assignment),
      file: anonymiser.file(student, assignment, file),
      firstLine,
      lines: lines.map((line, at) => ({ ...line, text: texts[at]! })),
    };
  };
  return {
    habits: contrast.habits,
    masked: true,
    earlier: excerpt(contrast.earlier),
    screened: excerpt(contrast.screened),
    questions: contrast.questions.map(({ file, line, question }) => ({
      file: anonymiser.file(student, contrast.screened.assignment, file),
      line,
      question: withQuotesChanged(question, mask),
    })),
  };
}

export function anonymiseDiagnostics({ warnings, ledger }: Diagnosed, anonymiser: Anonymiser): Diagnosed {
  return {
    warnings: masked(warnings, anonymiser).toSorted(),
    ledger: masked(ledger, anonymiser).toSorted(
      (a, b) => compare(a.path, b.path) || compare(JSON.stringify(a), JSON.stringify(b)),
    ),
  };
}

/** The result with pseudonyms for names, and in no order that follows from the names. */
export function anonymiseResult<T extends Screening & Diagnosed>(result: T, anonymiser: Anonymiser): T {
  const rest = masked({ ...result, students: [], warnings: [], ledger: [] }, anonymiser);
  const students = result.students.map(
    ({ contrast, ...student }): ScreenedStudent => ({
      ...masked(student, anonymiser),
      ...(contrast && { contrast: anonymiseContrast(contrast, student.student, anonymiser) }),
    }),
  );
  const margin = ({ score = 0, threshold = 0 }: ScreenedStudent): number => score - threshold;
  return {
    ...rest,
    students: students.sort(
      (a, b) =>
        VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) ||
        a.log10Lr - b.log10Lr ||
        margin(a) - margin(b) ||
        compare(a.student, b.student),
    ),
    ...anonymiseDiagnostics(result, anonymiser),
  };
}
