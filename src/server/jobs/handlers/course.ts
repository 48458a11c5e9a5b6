import type { ScreenOptions } from "../../../courses/operations/screen.declaration.ts";
import type { Reading } from "../../contract/common.ts";
import type { JobContext } from "../context.ts";

type CourseOptions = Reading &
  Pick<ScreenOptions, "exports" | "trusted" | "join" | "starter" | "roster" | "layout" | "keepOrder">;

export function layOutCourse(context: JobContext): CourseOptions {
  const { exports, starter, roster, ...settings } = context.spec.job.plan!;
  const paths = exports.map(({ id, name }) => context.renamed(id, name));
  return {
    ...settings,
    exports: paths,
    trusted: paths.filter((_, index) => exports[index]!.trusted),
    join: paths.filter((_, index) => index > 0 && exports[index]!.joined),
    starter: starter.map(({ id, name }) => context.upload(id, name)),
    roster: roster && context.upload(roster.id, roster.name),
  };
}
