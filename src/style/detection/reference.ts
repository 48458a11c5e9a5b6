import { groupedBy } from "../../core/lists.ts";
import { counted, grouped, rateInWords, someOf } from "../../core/wording.ts";
import { FEWEST_TOKENS } from "../calibration/calibration.ts";
import { DecisionRule } from "./decision-rule.ts";
import { type HeldOutScores, sideOf } from "./detector.ts";
import type { DetectorScore } from "./scoring.ts";
import { type HumanScore, peopleIn, peopleNeeded } from "./threshold.ts";

export const DEFAULT_FALSE_ALARM_RATE: number = 0.02;

/** An author of "human", or none, names nobody. */
export type HumanFile = DetectorScore & { readonly author?: string };

/** Known-human work from the user's own setting, and what it allows to be said of other files. */
export class Reference {
  /** For each file given, why it does not count, if it does not. */
  readonly unused: readonly (string | undefined)[];
  private readonly heldOut: HeldOutScores;
  private readonly trained: ReadonlySet<string>;
  private readonly known = new Set<string>();
  private readonly bySetting: ReadonlyMap<string, (DetectorScore & HumanScore)[]>;
  private readonly rules = new Map<string, DecisionRule>();

  constructor(heldOut: HeldOutScores, files: readonly HumanFile[]) {
    this.heldOut = heldOut;
    this.trained = new Set(heldOut.fingerprints);
    this.unused = files.map((file) => this.admit(file));
    const used = files
      .filter((_, index) => this.unused[index] === undefined)
      .map((file) => ({
        ...file,
        person: sideOf(file.author ?? "human") === 0 ? file.fingerprint : file.author!,
      }));
    this.bySetting = groupedBy(used, ({ setting }) => setting);
  }

  /** What files of this one's setting must pass, or why there is nothing to hold them to. */
  ruleFor({ setting, kind }: DetectorScore, rate: number): DecisionRule | string {
    if (this.unused.length === 0)
      return "no known-human work was given to set a threshold on; give work from your own setting with --human";
    const humanScores = this.bySetting.get(setting) ?? [];
    const people = peopleIn(humanScores);
    if (people < peopleNeeded(rate)) return this.shortfall(setting, humanScores.length, people, rate);
    const key = `${rate} ${setting}`;
    if (!this.rules.has(key)) this.rules.set(key, new DecisionRule(humanScores, this.heldOut, kind, rate));
    return this.rules.get(key)!;
  }

  /** The rule for this file, or else why it cannot be judged. Its score plays no part. */
  admitInput(file: DetectorScore, rate: number): DecisionRule | string {
    if (file.tokens < FEWEST_TOKENS) return `the file is ${tooShort(file)}`;
    const rule = this.ruleFor(file, rate);
    if (typeof rule === "string") return rule;
    if (this.known.has(file.fingerprint))
      return "the same text is among the --human files, so it cannot be tested against them";
    if (this.trained.has(file.fingerprint))
      return "the model was trained on the same text, so its score only repeats the label that it had";
    if (rule.separation.strength === "none") return rule.separation.reason!;
    return rule.whyUnlike(file.tokens) ?? rule;
  }

  private admit(file: HumanFile): string | undefined {
    if (sideOf(file.author) === 1) return 'its author is "machine"';
    if (this.known.has(file.fingerprint)) return "a copy of another --human file";
    this.known.add(file.fingerprint);
    // The model has learned to score these low, which would set the threshold too low.
    if (this.trained.has(file.fingerprint)) return "the model was trained on it";
    return file.tokens < FEWEST_TOKENS ? tooShort(file) : undefined;
  }

  private shortfall(setting: string, files: number, people: number, rate: number): string {
    if (files === 0 && this.bySetting.size > 0) {
      const others = someOf([...this.bySetting.keys()].sort());
      return `the --human work is in another language or of another kind (${others}) than the file (${setting})`;
    }
    const authors = people < files ? ` by ${counted(people, "person", "people")}` : "";
    const unused = this.unused.filter((reason) => reason !== undefined).length;
    const aside = unused > 0 ? ` (${grouped(unused)} more could not be used; see the ledger)` : "";
    return `there is too little --human work in ${setting}: ${counted(files, "file")}${authors}${aside}, where ${rateInWords(rate)} false alarms need files by ${grouped(peopleNeeded(rate))} people`;
  }
}

function tooShort({ tokens }: DetectorScore): string {
  return `too short: ${counted(tokens, "token")}, where ${FEWEST_TOKENS} are needed`;
}
