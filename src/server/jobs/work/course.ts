import type { ScreenOptions } from "../../../courses/operations/screen.declaration.ts";
import type { Reading } from "../../contract/common.ts";
import type { Desk } from "../desk.ts";

type CourseOptions = Reading &
  Pick<ScreenOptions, "exports" | "trusted" | "join" | "starter" | "roster" | "layout" | "keepOrder">;

export function layOutCourse(desk: Desk): CourseOptions {
  const { exports, starter, roster, ...settings } = desk.order.job.plan!;
  const paths = exports.map(({ id, name }) => desk.renamed(id, name));
  return {
    ...settings,
    exports: paths,
    trusted: paths.filter((_, index) => exports[index]!.trusted),
    join: paths.filter((_, index) => index > 0 && exports[index]!.joined),
    starter: starter.map(({ id, name }) => desk.upload(id, name)),
    roster: roster && desk.upload(roster.id, roster.name),
  };
}
