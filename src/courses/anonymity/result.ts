import type { LedgerEntry } from "../../core/corpus.ts";
import type { ScreenedStudent, Screening, ScreeningFinding } from "../screening/schema.ts";
import type { Anonymiser } from "./anonymiser.ts";
import { anonymiseContrast, anonymiseEvidence, type MaskedPage } from "./evidence.ts";

export interface Diagnosed {
  readonly warnings: readonly string[];
  readonly ledger: readonly LedgerEntry[];
}

const VERDICTS: readonly ScreenedStudent["verdict"][] = ["review", "consistent", "not-enough-evidence"];
/** Fields whose values ductus chooses from a list, or that are times. */
const FIXED: readonly string[] = [
  "verdict",
  "status",
  "kind",
  "role",
  "scope",
  "style",
  "layout",
  "time",
  "medianTime",
];

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Every text is masked unless its field is known to be safe, so that a field added later cannot leak. */
function masked<T>(value: T, anonymiser: Anonymiser, field: string = ""): T {
  if (typeof value === "string") {
    if (FIXED.includes(field)) return value;
    if (field === "student" || field === "with" || field === "writer") return anonymiser.student(value) as T;
    if (field === "assignment" || field === "name") return anonymiser.typed(value) as T;
    return (field === "path" || field === "id" ? anonymiser.path(value) : anonymiser.message(value)) as T;
  }
  if (Array.isArray(value)) return value.map((each) => masked(each, anonymiser, field)) as T;
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, each]) => [name, masked(each, anonymiser, name)]);
  return Object.fromEntries(fields);
}

function anonymiseFinding(
  { files, sample, evidence, ...finding }: ScreeningFinding,
  page: MaskedPage,
): ScreeningFinding {
  const { student, anonymiser } = page;
  const rest = masked(finding, anonymiser);
  return {
    ...rest,
    files: files.map((file) => anonymiser.file(student, finding.assignment, file)).sort(),
    with: rest.with?.sort(),
    sample: sample && anonymiser.typed(sample),
    evidence: evidence && anonymiseEvidence(evidence, finding.assignment, page),
  };
}

function anonymiseStudent(
  { contrast, findings, parts, ...rest }: ScreenedStudent,
  anonymiser: Anonymiser,
): ScreenedStudent {
  const page = { student: rest.student, anonymiser, mask: anonymiser.newMask() };
  return {
    ...masked(rest, anonymiser),
    ...(contrast && { contrast: anonymiseContrast(contrast, page) }),
    findings: findings.map((finding) => anonymiseFinding(finding, page)),
    parts: parts.map(({ file, ...part }) => ({
      ...masked(part, anonymiser),
      file: anonymiser.file(rest.student, part.assignment, file),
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
  const students = result.students.map((student) => anonymiseStudent(student, anonymiser));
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
