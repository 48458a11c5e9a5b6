import { oldestFirst } from "../../../courses/assignment-order.ts";
import { placed } from "../../../courses/exports/order.ts";
import { readCourse } from "../../../courses/exports/read-course.ts";
import { Run } from "../../../platform/operation/run.ts";
import type { Preview } from "../../contract/courses.ts";
import type { CoursePlan } from "../../workspace/records.ts";
import type { JobHandler } from "../context.ts";
import { layOutCourse } from "./course.ts";
import { ledgerInBrief } from "./ledger.ts";

/** Suggests an order by dates and names. Supervised work keeps its position. */
function suggestedOrder(assignments: Preview["assignments"], { exports }: CoursePlan): string[] {
  const movable = assignments.filter(({ id }) => !exports.find((each) => each.id === id)!.trusted);
  const sorted = oldestFirst(movable.map(placed));
  if (sorted.every(({ id }, index) => id === movable[index]!.id)) return exports.map(({ id }) => id);
  return assignments
    .map((each) => sorted[movable.indexOf(each)] ?? each)
    .flatMap(({ id, joined = [] }) => [id, ...joined]);
}

/** Reads a course in whatever order it stands, for a person to confirm. */
export const previewHandler: JobHandler<object> = async (_, context) => {
  const plan = context.spec.job.plan!;
  const { exports, roster, layout, join, ...settings } = layOutCourse(context);
  const reading = new Run({ ...context.settings, ...settings }).readOptions();
  const course = await readCourse(exports, { ...reading, roster, layout, join, unordered: exports });
  const idOf = (path: string): string => plan.exports[exports.indexOf(path)]!.id;
  const assignments = course.assignments.map(({ name, path, joined, layout, medianTime, submissions }) => ({
    ...{ id: idOf(path), joined: joined?.map(idOf), name, layout, medianTime },
    submissions: submissions.length,
  }));
  const handedIn = course.assignments.map(
    ({ submissions }) =>
      new Map(
        submissions.map(({ student, files, reports = [] }) => [student, files.length + reports.length]),
      ),
  );
  const result: Preview = {
    assignments,
    suggestedOrder: suggestedOrder(assignments, plan),
    students: course.students.map(({ name, aliases, doubt }) => ({
      ...{ name, aliases: [...aliases], doubt },
      files: handedIn.map((counts) => counts.get(name) ?? null),
    })),
    warnings: course.warnings,
    ...ledgerInBrief(course.ledger),
  };
  return { result };
};
