import type { Implementation } from "../../platform/operation/operation.ts";
import type { Run } from "../../platform/operation/run.ts";
import { checkOutput } from "../../platform/store/output.ts";
import { loadWasm } from "../../platform/threads/host.ts";
import { anonymiseResult } from "../anonymity/result.ts";
import { readCourse } from "../exports/read-course.ts";
import { GRADEBOOK_STARTS, gradebook } from "../pages/gradebook.ts";
import { screenCourse } from "../screening/screening.ts";
import { findExclusionWithKey, keyFor, redactionFor } from "./anonymity.ts";
import { readDetector } from "./detector.ts";
import { readMachineSamples } from "./machine-samples.ts";
import { allExports, assignRoles } from "./plan.ts";
import { openKey, saveKey } from "./pseudonym-key.ts";
import type { ScreenInput, ScreenResult } from "./screen.declaration.ts";
import { screenClosing, screenText } from "./screen.text.ts";

function checkGradebook(path: string): Promise<void> {
  const checks = GRADEBOOK_STARTS.map((start) =>
    checkOutput(path, { name: "gradebook", start: Buffer.from(start) }),
  );
  return Promise.any(checks).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
}

/** Finds whose submission is unlike their own earlier work, from a course's exports as they were downloaded. */
async function screen(options: ScreenInput, run: Run): Promise<ScreenResult> {
  const { all, exclude, starter, roster, layout, join, trusted, key, falseAlarmRate, nameMatches, seed } =
    options;
  const paths = allExports(options.exports, trusted);

  const earlierKey = key === undefined ? [] : await openKey(key);

  const given = starter.length > 0 ? await run.readInputs(starter) : [];

  const detector = await readDetector(run, options, given);
  const course = await readCourse(paths, {
    ...run.readOptions(),
    roster,
    layout,
    join,
    unordered: options.keepOrder ? paths : trusted,
  });
  const submitted = course.assignments.flatMap(({ submissions }) =>
    submissions.flatMap(({ files, reports = [] }) => [...files, ...reports]),
  );
  run.record({ documents: submitted, ledger: course.ledger });
  for (const warning of course.warnings) run.warn(warning);
  const pseudonyms = key === undefined ? undefined : keyFor(course, earlierKey);
  const roles = assignRoles(course, trusted, all);
  const plan = {
    ...roles,
    samples: await readMachineSamples(options.machine, course, Math.max(...roles.screened), run),
    all,
    starter: given,
    excluded: exclude.map((text) => findExclusionWithKey(text, course, pseudonyms)),
    falseAlarmRate,
    nameMatches,
    seed,
  };
  const screening = await run.compute((context) =>
    screenCourse(
      course,
      { ...plan, detect: detector?.(context) },
      (file, status, reason) => run.note(file, status, reason),
      {
        ...context,
        loadWasm,
      },
    ),
  );

  const result = { ...screening, ...run.diagnostics() };
  if (key !== undefined && pseudonyms) {
    const inputs = [
      paths,
      starter,
      options.machine,
      options.human,
      roster ?? [],
      options.detector ?? [],
    ].flat();
    run.redaction = redactionFor(
      result,
      { course, key: pseudonyms, starter: given, given: inputs, exclude },
      anonymiseResult,
    );
    await saveKey(key, pseudonyms.entries);
  }
  return result;
}

export const screenImplementation: Implementation<ScreenInput, ScreenResult> = {
  run: screen,
  outputs: { csv: { check: checkGradebook, content: gradebook } },
  text: screenText,
  closing: screenClosing,
};
