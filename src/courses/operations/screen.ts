import { type CommonOptions, DEFAULT_KEY, DEFAULT_SEED } from "../../platform/operation/options.ts";
import type { Concealment } from "../../platform/operation/report.ts";
import { Run } from "../../platform/operation/run.ts";
import { checkOutput, refuseSameOutputs, writeOutput } from "../../platform/store/output.ts";
import { loadWasm } from "../../platform/threads/host.ts";
import { readCourse } from "../exports/read-course.ts";
import { GradebookStart, gradebook } from "../pages/gradebook.ts";
import { DEFAULT_FALSE_ALARM_RATE, screenCourse } from "../screening/screening.ts";
import { anonymiseRun, findExclusionWithKey, keyFor } from "./anonymity.ts";
import { type DetectorOptions, readDetector } from "./detector.ts";
import { allExports, assignRoles } from "./plan.ts";
import { openKey, saveKey } from "./pseudonym-key.ts";
import type { ScreenResult } from "./result.ts";

export interface ScreenOptions extends CommonOptions, DetectorOptions {
  /** One for each assignment, oldest first. The last that is not trusted is screened. */
  readonly exports: readonly string[];
  /** Files, folders or archives of code that the class was given. */
  readonly starter?: readonly string[];
  /** A table that ties names, logins and numbers together. */
  readonly roster?: string;
  /** The pattern of the paths in exports that ductus does not know, such as "{student}_*_{file}". */
  readonly layout?: string;
  /** Those of `exports` that belong to the same assignment as the export before them. */
  readonly join?: readonly string[];
  /** Take the exports in the order given, whatever their names and dates say. */
  readonly keepOrder?: boolean;
  /** Exports of supervised work, among `exports` or besides them. */
  readonly trusted?: readonly string[];
  /** Work to leave out, each as STUDENT:ASSIGNMENT. */
  readonly exclude?: readonly string[];
  /** Screen every assignment against the others. */
  readonly all?: boolean;
  /** The share of honest students that may be marked; 0.02 unless set. */
  readonly falseAlarmRate?: number;
  /** Name the classmate whose style a marked submission is in, if there is one. */
  readonly nameMatches?: boolean;
  /** Where to write a table for a gradebook. */
  readonly csv?: string;
  readonly anonymise?: boolean;
  /** Where the pseudonyms' key is kept; `ductus-key.csv` unless set. Setting it implies `anonymise`. */
  readonly key?: string;
  /** Where names are hidden, called with what it takes to hide them in a record of the run too. */
  readonly onAnonymised?: (concealment: Concealment) => void;
  readonly seed?: number;
}

function checkGradebook(path: string): Promise<void> {
  const check = (start: string): Promise<void> =>
    checkOutput(path, { name: "gradebook", start: Buffer.from(start) });
  return check(GradebookStart.plain).catch(() => check(GradebookStart.withDetector));
}

/** Finds whose submission is unlike their own earlier work, from a course's exports as they were downloaded. */
export async function screen(options: ScreenOptions): Promise<ScreenResult> {
  const { all = false, csv, exclude = [], starter = [], roster, layout, join, trusted = [] } = options;
  const key = options.key ?? (options.anonymise ? DEFAULT_KEY : undefined);
  // Warnings name students, so they wait for the pseudonyms.
  const run = new Run(key === undefined ? options : { ...options, onWarning: undefined });
  const paths = allExports(options.exports, trusted);
  refuseSameOutputs([csv, key]);
  if (csv !== undefined) await checkGradebook(csv);
  const earlierKey = key === undefined ? [] : await openKey(key);

  const given = starter.length > 0 ? await run.readInputs(starter) : [];
  const falseAlarmRate = options.falseAlarmRate ?? DEFAULT_FALSE_ALARM_RATE;
  const detector = await readDetector(run, options, given, falseAlarmRate);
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
  const plan = {
    ...assignRoles(course, trusted, all),
    all,
    starter: given,
    excluded: exclude.map((text) => findExclusionWithKey(text, course, pseudonyms)),
    falseAlarmRate,
    nameMatches: options.nameMatches ?? false,
    seed: options.seed ?? DEFAULT_SEED,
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

  let result: ScreenResult = { ...screening, ...run.accounts() };
  if (key !== undefined && pseudonyms) {
    const inputs = [paths, starter, options.human ?? [], roster ?? [], options.detector ?? []].flat();
    const hidden = anonymiseRun(result, { course, key: pseudonyms, starter: given, given: inputs, exclude });
    await saveKey(key, pseudonyms.entries);
    result = hidden.result;
    for (const warning of result.warnings) options.onWarning?.(warning);
    options.onAnonymised?.(hidden.concealment);
  }
  if (csv !== undefined) await writeOutput(csv, gradebook(result));
  return result;
}
