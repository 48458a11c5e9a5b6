// Drawn by hand, as Plot is too slow for a chart a student. Widths are percentages, so text keeps its size.

import type { VNode } from "preact";
import { signed } from "../../core/wording.ts";
import type { ScreenedAssignment, ScreenedStudent, TimelineEntry } from "../screening/schema.ts";
import { marginOf } from "../screening/standing.ts";

export const STATUS_LABELS: Readonly<Record<Exclude<TimelineEntry["status"], "compared">, string>> = {
  missing: "Missing",
  group: "Group",
  excluded: "Excluded",
  unusable: "Unusable",
};

/** In pixels. */
const HEIGHT = 170;
const INSET = 24;

interface Scales {
  /** A moment's column runs from its place to the next. */
  readonly x: (place: number) => string;
  readonly y: (score: number) => number;
}

function scalesOf({ timeline, threshold = 0 }: ScreenedStudent): Scales {
  const values = timeline.flatMap(({ score = 0, typical = 0 }) => [score, typical]);
  const [least, most] = [Math.min(0, threshold, ...values), Math.max(1, threshold, ...values)];
  return {
    x: (place) => `${Number(((100 * place) / timeline.length).toFixed(1))}%`,
    y: (score) => Math.round(INSET + ((HEIGHT - 2 * INSET) * (most - score)) / (most - least)),
  };
}

/** Joins the values that there are, faintly across a gap. */
function Trace({
  values,
  name,
  x,
  y,
}: Scales & { values: readonly (number | undefined)[]; name: string }): VNode {
  const points = values.flatMap((value, at) =>
    value === undefined ? [] : { at, x: x(at + 0.5), y: y(value) },
  );
  return (
    <g class={name}>
      {points.slice(1).map((to, index) => {
        const from = points[index]!;
        const opacity = to.at > from.at + 1 ? 0.3 : undefined;
        return <line key={to.x} x1={from.x} y1={from.y} x2={to.x} y2={to.y} opacity={opacity} />;
      })}
      {points.map((point) => (
        <circle key={point.x} cx={point.x} cy={point.y} r={name === "own" ? 5 : 2} />
      ))}
    </g>
  );
}

interface TimelineChartProps {
  readonly student: ScreenedStudent;
  readonly roles: ReadonlyMap<string, ScreenedAssignment["role"]>;
}

export function TimelineChart({ student, roles }: TimelineChartProps): VNode {
  const { timeline, assignment, verdict, score, threshold } = student;
  const { x, y } = scalesOf(student);
  const judged = timeline.findIndex((moment) => moment.assignment === assignment);
  const hasThreshold = marginOf(student) !== undefined;
  const marked = verdict === "review";
  return (
    <figure>
      <div class="legend">
        <span class="own">This student</span>
        <span class="typical">Typical of the class</span>
        {hasThreshold && <span class="threshold">Threshold</span>}
      </div>
      <svg style={`height: ${HEIGHT}px`} role="img" aria-label="The scores in the table below">
        {timeline.map(
          ({ status }, at) =>
            status !== "compared" && <rect key={at} x={x(at)} width={x(1)} height={HEIGHT} />,
        )}
        <line class="zero" x2="100%" y1={y(0)} y2={y(0)} />
        <text class="zero" y={y(0) - 5}>
          0
        </text>
        <Trace name="typical" values={timeline.map(({ typical }) => typical)} x={x} y={y} />
        <Trace name="own" values={timeline.map((moment) => moment.score)} x={x} y={y} />
        {hasThreshold && (
          <g class={verdict}>
            <line class="threshold" x1={x(judged)} x2={x(judged + 1)} y1={y(threshold!)} y2={y(threshold!)} />
            <circle cx={x(judged + 0.5)} cy={y(score!)} r={7} />
            <text x={x(judged + 0.5)} y={y(score!) + (marked ? 21 : -12)}>
              {signed(score!)}
            </text>
          </g>
        )}
      </svg>
      <div class="ticks" aria-hidden="true">
        {timeline.map(({ assignment, status }) => {
          const trusted = roles.get(assignment) === "trusted" && "Trusted";
          const remark = status === "compared" ? trusted : STATUS_LABELS[status];
          return (
            <span key={assignment}>
              {assignment}
              {remark && <small>{remark}</small>}
            </span>
          );
        })}
      </div>
      <figcaption>
        The higher the score, the more an assignment is like this student's other work. At 0 it is no more
        like it than a classmate's is.
        {marked &&
          !hasThreshold &&
          " These scores are of whole submissions, and the findings do not rest on them."}
      </figcaption>
    </figure>
  );
}
