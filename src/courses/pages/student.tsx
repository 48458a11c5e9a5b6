import type { VNode } from "preact";
import { rateInWords, signed } from "../../core/wording.ts";
import { KeyFigures } from "../../pages/parts.tsx";
import { verdictWords } from "../../style/detection/wording.ts";
import type { ScreenedStudent, Screening } from "../screening/schema.ts";
import {
  asSentence,
  CONSISTENT_CAVEAT,
  REVIEW_CAVEAT,
  remarksOn,
  studentRatioInWords,
  UNJUDGED_CAVEAT,
} from "../screening/wording.ts";
import { pageAnchor, rowAnchor } from "./anchors.ts";
import { ChangedHabits, Questions } from "./contrast.tsx";
import { SideBySide } from "./excerpts.tsx";
import { marginOf } from "./margin.ts";
import { Timeline } from "./timeline.tsx";

interface StudentProps {
  readonly student: ScreenedStudent;
  readonly screening: Screening;
}

const TONES = { review: "against", consistent: "for", "not-enough-evidence": "" } as const;
const CAVEATS = {
  review: REVIEW_CAVEAT,
  consistent: CONSISTENT_CAVEAT,
  "not-enough-evidence": UNJUDGED_CAVEAT,
};

function headline({ verdict, assignment }: ScreenedStudent, all: boolean): string {
  if (verdict === "not-enough-evidence") return "Not enough evidence";
  const rest = `this student's ${all ? "other" : "earlier"} work`;
  if (verdict === "review") return `Review: ${assignment} differs in style from ${rest}`;
  return all
    ? `Consistent: no assignment stands out from ${rest}`
    : `Consistent: ${assignment} is in keeping with ${rest}`;
}

function Verdict({ student, screening: { all, calibration } }: StudentProps): VNode {
  const { verdict, assignment, score, threshold } = student;
  return (
    <>
      <div class={`finding ${TONES[verdict]}`}>
        <strong>{headline(student, all)}</strong>
        {remarksOn(student).map((remark) => (
          <p key={remark} class="remark">
            {remark}
          </p>
        ))}
        <p>
          {CAVEATS[verdict]}
          {verdict === "review" &&
            calibration.calibrated &&
            ` About ${rateInWords(calibration.falseAlarmRate)} of honest students are marked.`}
        </p>
      </div>
      {marginOf(student) !== undefined && (
        <div class="standing">
          <KeyFigures
            of={{ [`Score in ${assignment}`]: signed(score!), "Marked if under": signed(threshold!) }}
          />
          <p>{studentRatioInWords(student)}</p>
        </div>
      )}
    </>
  );
}

/** Folded, and never printed: the student may be looking at this page. */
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

export function StudentEvidence({ student, screening }: StudentProps): VNode {
  const { contrast, match, verdict, detection } = student;
  return (
    <>
      <Verdict student={student} screening={screening} />
      {detection && (
        <p>
          <b>{`Detector: ${verdictWords[detection.verdict].title.toLowerCase()}. `}</b>
          {`${asSentence(detection.reason)} ${verdictWords[detection.verdict].meaning}`}
        </p>
      )}
      {match && <Match {...match} />}
      <Timeline student={student} assignments={screening.assignments} />
      {contrast && (
        <>
          <ChangedHabits {...contrast} all={screening.all} marked={verdict === "review"} />
          <SideBySide {...contrast} all={screening.all} />
          <Questions {...contrast} />
        </>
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
