/** Formats a time in the reader's own time zone and locale. */
export function when(isoTime: string): string {
  return new Date(isoTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

const CONTROLS: readonly (readonly [option: RegExp, control: string])[] = [
  [/ \(--roster\)/g, ""],
  [/after --roster/g, "under Roster"],
  [/--date-order( day-first or --date-order month-first)?/g, "the Date order setting"],
  [/with --roster/g, "under Roster"],
  [/such as --layout '(.*)'/g, "such as $1, in the Layout setting"],
  [/--layout\b/g, "The layout"],
  [/name (it|each one after the first) with --join/g, 'tick "Part of the one above" for $1'],
  [/with --keep-order/g, 'with "Keep my order"'],
  [/with --name-encoding/g, "in the Name encoding setting"],
  [/--language\b/g, "the Language setting"],
  [
    /add --machine FOLDER/g,
    'drop it under "Sample answers" in "Assignments and students"; then screen again',
  ],
  [
    /ask a chat model [^;]*, and add --machine .*?=FOLDER/g,
    'those under "Sample answers" are for the last assignment, so to check another, start a course that ends with it',
  ],
  [/Give --machine a corpus from collect machine, or/g, 'Remove it under "Sample answers", and give'],
  [/--archive (?=.*given twice)/g, ""],
  [/--team\b/g, "The team"],
  [/--split k-fold/g, '"Files at random"'],
  [/--split by-task/g, '"Whole tasks"'],
  [/--split by-time/g, '"The latest work"'],
  [/drop --open-set and --verification/g, "untick Strangers and Verification"],
  [/--human (?=file|work)/g, "known-human "],
];

/** The library's messages name the command's options. Here they name the app's controls. */
export function inAppTerms(message: string): string {
  return CONTROLS.reduce((text, [option, control]) => text.replace(option, control), message);
}
