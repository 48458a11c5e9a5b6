import { z } from "zod";
import { contrastSchema } from "./contrast/schema.ts";
import { findingEvidenceSchema } from "./evidence/schema.ts";

const intervalSchema = z.tuple([z.number(), z.number()]);

const assignmentSchema = z.object({
  name: z.string(),
  path: z.string(),
  layout: z.string(),
  medianTime: z.string().optional(),
  /** Trusted work is supervised: it is compared with, and never screened. */
  role: z.enum(["history", "trusted", "screened"]),
  submissions: z.number(),
  /** The share of its characters that were subtracted as starter code. */
  starterShare: z.number(),
});

/** One assignment in one student's timeline. */
const timelineEntrySchema = z.object({
  assignment: z.string(),
  /** Only `compared` work plays a part. `unusable` work is unreadable, all starter code or of doubtful ownership. */
  status: z.enum(["compared", "missing", "group", "excluded", "unusable"]),
  reason: z.string().optional(),
  time: z.string().optional(),
  files: z.number(),
  /** The tokens of the student's own code, once starter code is subtracted. */
  tokens: z.number(),
  /** How like the student's other work it is, in standard deviations above their classmates' work. */
  score: z.number().optional(),
  /** What the class typically scores in that assignment with as much code. */
  typical: z.number().optional(),
});

const lineRangeSchema = z.tuple([z.number(), z.number()]);

/** One file of the screened work, or one stretch of a long file. */
const partSchema = z.object({
  assignment: z.string(),
  /** Its path within the submission. */
  file: z.string(),
  /** The first and last line, from 1, where it is only a stretch of the file. */
  lines: lineRangeSchema.optional(),
  /** Only `own` vouches for a part. An `unclear` one is neither like the student's other work nor clearly unlike it. */
  style: z.enum(["own", "unclear", "unlike", "too-short"]),
  score: z.number().optional(),
});

const findingSchema = z.object({
  kind: z.enum(["style", "copy", "machine"]),
  assignment: z.string(),
  /** The paths, within the submission, of the files that it is about. */
  files: z.array(z.string()),
  /** For style: what is unlike the student. With `part`, `lines` says which stretch of the one file. */
  scope: z.enum(["submission", "files", "part", "writing"]).optional(),
  lines: lineRangeSchema.optional(),
  /** For a copy: the other students, and any archived work. */
  with: z.array(z.string()).optional(),
  /** For a copy: whose style the shared code is in. It is this student's, another's in `with`, or nobody's there. */
  role: z.enum(["writer", "receiver", "neither", "unknown"]).optional(),
  /** For a receiver: the likely writer. */
  writer: z.string().optional(),
  /** For a machine finding: the name of the nearest sample. */
  sample: z.string().optional(),
  /** For style: set where the student seems to have started using a formatter, so that layout was left out. */
  withoutLayout: z.boolean().optional(),
  /** The share of honest students like this one whom this kind of test is set to mark. Copies have none. */
  falseAlarmRate: z.number().optional(),
  evidence: findingEvidenceSchema.optional(),
});

const studentSchema = z.object({
  student: z.string(),
  verdict: z.enum(["consistent", "review", "not-enough-evidence"]),
  /** The verdict is `review` exactly where there is one. */
  findings: z.array(findingSchema),
  /** How each part of the screened work stands to the student's style. It is empty without a comparison. */
  parts: z.array(partSchema),
  /** With samples of a chat model's answers: how like them the work is. Rank 1 is the most like. */
  machine: z.object({ score: z.number(), rank: z.number(), threshold: z.number().optional() }).optional(),
  /**
   * Above zero favours the student's own authorship, and below zero someone else's. It is 0 if nothing was
   * compared.
   */
  log10Lr: z.number(),
  /** Why there is not enough evidence, and what is needed, as a clause in lower case. */
  reason: z.string().optional(),
  /** The assignment that the verdict is about: the last or, when all are screened, the student's oddest. */
  assignment: z.string(),
  /** That assignment's score, and the score under which it would be marked. Both absent without a comparison. */
  score: z.number().optional(),
  threshold: z.number().optional(),
  /** It is 1 if the work fits no classmate's history better than the student's own, among about 100 classmates. */
  rank: z.number().optional(),
  /** The same for reports and notebooks' text, where they could be compared. Either can mark a student. */
  writing: z.object({ assignment: z.string(), score: z.number(), threshold: z.number() }).optional(),
  /** What must be said beside the verdict, each a sentence. */
  notes: z.array(
    z.object({
      kind: z.enum([
        "formatter",
        "odd-history",
        "unreadable",
        "carried-over",
        "writing",
        "earlier-copy",
        "own-earlier-work",
        "unsure-parts",
      ]),
      message: z.string(),
    }),
  ),
  timeline: z.array(timelineEntrySchema),
  /** What differs, for a person to read. The score does not come from it. */
  contrast: contrastSchema.optional(),
  /** With a detector: whether the screened work resembles a machine's. There is no score without a verdict. */
  detection: z
    .object({
      verdict: z.enum(["machine", "not-flagged", "not-enough-evidence"]),
      score: z.number().optional(),
      reason: z.string(),
    })
    .optional(),
  /** Only on request, for a marked student, and above a threshold of its own. */
  match: z.object({ student: z.string(), score: z.number(), threshold: z.number() }).optional(),
});

const calibrationSchema = z.discriminatedUnion("calibrated", [
  z.object({ calibrated: z.literal(false), reason: z.string() }),
  z.object({
    calibrated: z.literal(true),
    /** The share of honest students that the threshold is set to mark, and a 90% interval for the true share. */
    falseAlarmRate: z.number(),
    falseAlarmInterval: intervalSchema,
    /** The share of earlier work, taken as honest, that the thresholds would mark. The interval is around this. */
    measuredFalseAlarmRate: z.number().optional(),
    /** How many honest students to expect among those marked, if that rate holds. Never above the number marked. */
    expectedFalseAlarms: z.number(),
    /** The share of classmates' work that the threshold would mark if it were handed in as a student's own. */
    catchRate: z.number(),
    /** The comparisons within earlier work that the threshold rests on, and the students that they came from. */
    trials: z.number(),
    students: z.number(),
  }),
]);

/** Whether one of the three questions could be answered. If not, the reason says what it would take. */
const checkSchema = z.object({ checked: z.boolean(), reason: z.string().optional() });

export const screeningSchema = z.object({
  /** Oldest first. */
  assignments: z.array(assignmentSchema),
  /** Whether every assignment was screened against the others, not just the last against the earlier. */
  all: z.boolean(),
  /** Those to review first, the strongest evidence leading; then the consistent; then the rest. */
  students: z.array(studentSchema),
  checks: z.object({ style: checkSchema, copies: checkSchema, machine: checkSchema }),
  calibration: calibrationSchema,
  /** What changed for the whole class, each a sentence. */
  classNotes: z.array(z.string()),
  seed: z.number(),
});

export type ScreenedAssignment = z.infer<typeof assignmentSchema>;
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;
export type ScreenedStudent = z.infer<typeof studentSchema>;
export type ScreeningCalibration = z.infer<typeof calibrationSchema>;
export type Screening = z.infer<typeof screeningSchema>;
export type ScreeningFinding = z.infer<typeof findingSchema>;
export type ScreenedPart = z.infer<typeof partSchema>;
