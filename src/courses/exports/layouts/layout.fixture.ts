import { enter, zip } from "../../../platform/intake/files.fixture.ts";
import { readCourse } from "../read-course.ts";

/** Files whose content is their own path. */
export const touched = (...paths) =>
  Object.fromEntries(paths.map((path) => [path, `x = ${JSON.stringify(path)}\n`]));

export async function read(files, options = {}) {
  enter({ "lab.zip": zip(files) });
  const course = await readCourse(["lab.zip"], options);
  const [assignment] = course.assignments;
  const work = Object.fromEntries(
    assignment.submissions.map(({ student, files }) => [student, files.map(({ name }) => name).join(" ")]),
  );
  return { ...course, ...assignment, work };
}
