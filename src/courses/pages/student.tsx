import type { VNode } from "preact";
import { grouped, signed } from "../../core/wording.ts";
import { KeyFigures } from "../../pages/parts.tsx";
import { verdictWords } from "../../style/detection/wording.ts";
import {
  COPY_ROLE_MEANINGS,
  findingLabel,
  findingRateInWords,
  headlineOf,
  KIND_CAVEATS,
  KIND_LABELS,
  particularsOf,
  remarksOn,
  roleOf,
} from "../screening/finding-wording.ts";
import type { ScreenedStudent, Screening, ScreeningFinding } from "../screening/schema.ts";
import { isDoubt, marginOf, matchOf, ratioOf } from "../screening/standing.ts";
import {
  asSentence,
  CONSISTENT_CAVEAT,
  RANKING_CAVEAT,
  REVIEW_CAVEAT,
  studentRatioInWords,
  UNJUDGED_CAVEAT,
} from "../screening/wording.ts";
import { pageAnchor, rowAnchor } from "./anchors.ts";
import { Checks } from "./checks.tsx";
import { ContrastView } from "./contrast.tsx";
import { EvidenceView } from "./evidence.tsx";
import { PartTable } from "./part-table.tsx";
import { Timeline } from "./timeline.tsx";

interface StudentProps {
  readonly student: ScreenedStudent;
  readonly screening: Screening;
}

const CAVEATS = {
  review: REVIEW_CAVEAT,
  consistent: CONSISTENT_CAVEAT,
  "not-enough-evidence": UNJUDGED_CAVEAT,
};
/** Other notes may name a classmate, or a file that is named after one. */
const PRINTED_NOTES: readonly ScreenedStudent["notes"][number]["kind"][] = [
  "formatter",
  "odd-history",
  "carried-over",
  "writing",
];

function Verdict({ student, screening: { all } }: StudentProps): VNode {
  const { verdict, findings, notes } = student;
  const tone = findings.some(isDoubt) ? "against" : verdict === "consistent" ? "for" : "";
  const unprinted = notes.flatMap(({ kind, message }) =>
    PRINTED_NOTES.includes(kind) || (kind === "unreadable" && findings.length === 0) ? [] : message,
  );
  return (
    <div class={`finding ${tone}`}>
      <strong>{headlineOf(student, all)}</strong>
      {remarksOn(student).map((remark) => (
        <p key={remark} class={unprinted.includes(remark) ? "remark private" : "remark"}>
          {remark}
        </p>
      ))}
      <p>{CAVEATS[verdict]}</p>
    </div>
  );
}

function WholeScore(student: ScreenedStudent): VNode | null {
  const { assignment, score, threshold } = student;
  if (marginOf(student) === undefined) return null;
  return (
    <div class="standing">
      <KeyFigures
        of={{ [`Score of ${assignment} as a whole`]: signed(score!), "Marked if under": signed(threshold!) }}
      />
      {ratioOf(student) !== undefined && <p>{studentRatioInWords(student)}</p>}
    </div>
  );
}

function Finding({ finding, screening }: { finding: ScreeningFinding; screening: Screening }): VNode {
  const { kind, evidence } = finding;
  return (
    <section class="evidence">
      <h3>{`${findingLabel(finding)}, in ${finding.assignment}`}</h3>
      <p class="private">
        {particularsOf(finding, false).replace(
          /^(?:the|lines) /,
          (word) => word[0]!.toUpperCase() + word.slice(1),
        )}
      </p>
      {kind === "copy" && <p class="remark">{COPY_ROLE_MEANINGS[roleOf(finding)]}</p>}
      <p>{`${KIND_CAVEATS[kind]} ${findingRateInWords(finding, screening)}`}</p>
      {evidence && <EvidenceView finding={finding} evidence={evidence} />}
    </section>
  );
}

/** Folded, since it is no finding, and never printed. */
function Match({ student, score, threshold }: NonNullable<ScreenedStudent["match"]>): VNode {
  return (
    <details class="match">
      <summary>A classmate has a matching style (for you alone, and never printed)</summary>
      <p>
        The work resembles that of <b>{student}</b>
        {`, with a score of ${signed(score)} where ${signed(threshold)} is needed to name anyone. Students who study together or learn from one source can write alike, so this is no finding about either of them.`}
      </p>
    </details>
  );
}

function PrintChoice(): VNode {
  return (
    <p class="print-choice soft">
      This page is for you. It prints for a conversation: with no classmate's name, and of shared code only
      the passage.{" "}
      <label>
        <input type="checkbox" /> Print everything instead, for a hearing
      </label>
    </p>
  );
}

export function StudentEvidence({ student, screening }: StudentProps): VNode {
  const { contrast, findings, detection, machine } = student;
  const match = matchOf(student);
  const { all } = screening;
  return (
    <>
      {findings.length > 0 && <PrintChoice />}
      <Verdict student={student} screening={screening} />
      <Checks student={student} screening={screening} />
      <WholeScore {...student} />
      {machine && machine.threshold === undefined && (
        <p class="private">
          <b>{`${KIND_LABELS.machine}: rank ${grouped(machine.rank)} in likeness to the samples. `}</b>
          {RANKING_CAVEAT}
        </p>
      )}
      {detection && (
        <p>
          <b>{`Detector: ${verdictWords[detection.verdict].title.toLowerCase()}. `}</b>
          {`${asSentence(detection.reason)} ${verdictWords[detection.verdict].meaning}`}
        </p>
      )}
      {match && <Match {...match} />}
      {findings.map((finding, at) => (
        <Finding key={at} finding={finding} screening={screening} />
      ))}
      <PartTable student={student} all={all} />
      <Timeline student={student} assignments={screening.assignments} />
      {contrast && !findings.some(({ evidence }) => evidence) && (
        <ContrastView contrast={contrast} all={all} marked={findings.length > 0} />
      )}
    </>
  );
}

export function StudentPage({ student, screening, place }: StudentProps & { place: number }): VNode {
  return (
    <article class="student" id={pageAnchor(place)}>
      <nav>
        <a href={`#${rowAnchor(place)}`}>← Back to the class</a>
      </nav>
      <h2>{student.student}</h2>
      <StudentEvidence student={student} screening={screening} />
    </article>
  );
}
