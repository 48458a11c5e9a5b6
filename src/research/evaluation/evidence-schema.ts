import { z } from "zod";
import { intervalSchema } from "./closed-set-schema.ts";

const detection = {
  auc: z.number(),
  eer: z.number(),
  det: z.array(z.object({ falseAlarms: z.number(), misses: z.number() })),
  /** Expected calibration error, over ten bins of equal width. */
  calibrationError: z.number(),
  reliability: z.array(z.object({ stated: z.number(), observed: z.number(), count: z.number() })),
};

/** `auc` and `eer` part known authors' files from strangers'. The calibration is that of known files' probabilities. */
export const openSetScoresSchema = z.object({
  strangerRate: z.number(),
  knownFiles: z.number(),
  strangerFiles: z.number(),
  /** Shares of strangers' files. "Rejected" is the verdict "none of these". */
  strangersNamed: z.number(),
  strangersRejected: z.number(),
  /** Shares of known authors' files. */
  namedRightly: z.number(),
  namedWrongly: z.number(),
  knownRejected: z.number(),
  ...detection,
});

const verdictShares = z.object({ sameAuthor: z.number(), differentAuthor: z.number() });
const tippettCurve = z.array(z.object({ log10Lr: z.number(), share: z.number() }));

export const verificationScoresSchema = z.object({
  /** The known files in each trial, which are compared with one questioned file. */
  knownFiles: z.number(),
  sameTrials: z.number(),
  differentTrials: z.number(),
  cllr: z.number(),
  minCllr: z.number(),
  whenSame: verdictShares,
  whenDifferent: verdictShares,
  tippett: z.object({ same: tippettCurve, different: tippettCurve }),
  ...detection,
});

export const disguiseScoresSchema = z.object({
  steps: z.array(z.string()),
  accuracy: z.number(),
  interval: intervalSchema,
  /** Files to which some step could not be applied. */
  partlyDisguised: z.number(),
});

export type OpenSetScores = z.infer<typeof openSetScoresSchema>;
export type VerificationScores = z.infer<typeof verificationScoresSchema>;
