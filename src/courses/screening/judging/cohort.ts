import { Random } from "../../../core/random.ts";
import { type Context, inTurn } from "../../../core/runtime.ts";
import { panelsOf } from "../comparing/panels.ts";
import { resample, roundsNeeded } from "../comparing/resampling.ts";
import { isSubstantial, type Standing, standingsIn } from "../comparing/standings.ts";
import type { Work } from "../work.ts";
import { ceilingFor } from "./ceiling.ts";
import { ForeignShare, fitSpread, rateForEach, spreadFor } from "./honest-model.ts";
import { comparePanel, findingsIn, type Panel, type PanelFinding, type Scope } from "./panel.ts";

export interface Finding extends PanelFinding {
  /** Of honest scores in its assignment. */
  readonly spread: number;
  readonly ceiling: number;
}

/** What comparing the students who write in one language gave. */
export interface Cohort {
  readonly panels: readonly Panel[];
  readonly findings: readonly Finding[];
  /** Whole submissions of the history, each against the student's others. */
  readonly history: readonly Standing<Work>[];
  /** Those and the resampled ones, where they hold enough code: what the threshold rests on. */
  readonly trials: readonly Standing[];
  readonly spread: number;
  /** No threshold is higher. */
  readonly ceiling: number;
}

export interface CohortPlan extends Scope {
  readonly falseAlarmRate: number;
  readonly seed: number;
}

/** Compares works in one language, and measures on their history how honest scores scatter. */
export async function compareCohort(
  works: readonly Work[],
  plan: CohortPlan,
  { runner, progress }: Context,
): Promise<Cohort> {
  const random = new Random(plan.seed, "screening");
  const advance = progress("Comparing", works.length);
  const panels = await inTurn(panelsOf(works, plan.screened, random), runner, async (members) => {
    const panel = await comparePanel(members, plan, runner);
    advance(members.length);
    return panel;
  });
  const history = panels.flatMap((panel) => panel.withinHistory.flatMap((each) => standingsIn(each)));
  const earlier = panels[0]!.history;
  const resampled = await resample(earlier, roundsNeeded(history.length, earlier.length), random, runner);
  const drawn = [...history, ...resampled.flatMap((each) => standingsIn(each))];
  const trials = drawn.some(isSubstantial) ? drawn.filter(isSubstantial) : drawn;
  const spread = fitSpread(
    trials,
    new Set(trials.map(({ sample }) => sample.student)).size,
    ForeignShare.earlier,
  );
  const ceiling = ceilingFor(
    history.filter(isSubstantial),
    spread,
    rateForEach(plan.falseAlarmRate, plan.screened.size),
  );

  const found = panels.flatMap((panel) =>
    panel.targets.flatMap((target) => findingsIn(target, panel, spread)),
  );
  const findings = [...plan.screened].flatMap((assignment) => {
    const own = found.filter(({ sample }) => sample.assignment === assignment);
    const judgedBy = spreadFor(own.filter(isSubstantial), spread, history.length > 0);
    return own.map((finding) => ({ ...finding, spread: judgedBy, ceiling }));
  });
  return { panels, findings, history, trials, spread, ceiling };
}
