import { groupedBy, partitionPoint, range } from "../../core/lists.ts";
import { type Metrics, STANDING_METRICS, type Standing } from "./measures.ts";

type StandingMetric = (typeof STANDING_METRICS)[number];

export interface MeasuredProgram {
  readonly language: string;
  readonly task?: string;
  readonly measures: Metrics;
}

export const FEWEST_PEERS: number = 3;
const MOST_OF_A_TASK = 500;
const MOST_OF_A_SIZE = 100;
/** A program of similar size is at most this many times as long, or as short. */
const SIZE_FACTOR = 1.5;

/** Size is counted in tokens, as lines can be joined or padded. */
export function sizeOf({ N1, N2 }: Metrics): number {
  return N1 + N2;
}

/** Equal sizes are ordered too, so that the order of the files cannot matter. */
function bySize({ measures: a }: MeasuredProgram, { measures: b }: MeasuredProgram): number {
  const metric = STANDING_METRICS.find((name) => a[name] !== b[name]);
  return sizeOf(a) - sizeOf(b) || (metric ? a[metric] - b[metric] : 0);
}

function taskKey({ language, task = "" }: MeasuredProgram): string {
  return `${language}\n${task}`;
}

function evenSample(programs: readonly MeasuredProgram[], most: number): readonly MeasuredProgram[] {
  if (programs.length <= most) return programs;
  return range(most).map((index) => programs[Math.floor(((index + 0.5) * programs.length) / most)]!);
}

function firstOfSize(sorted: readonly MeasuredProgram[], size: number): number {
  return partitionPoint(sorted, ({ measures }) => sizeOf(measures) < size);
}

/** Takes as many shorter programs as longer ones. Where too many have exactly this size, it takes an even sample. */
function nearest(sorted: readonly MeasuredProgram[], size: number): MeasuredProgram[] {
  const [from, to] = [firstOfSize(sorted, size), firstOfSize(sorted, size + 1)];
  const side = Math.max(0, MOST_OF_A_SIZE - (to - from)) >> 1;
  const start = Math.max(from - side, firstOfSize(sorted, size / SIZE_FACTOR));
  const count = Math.min(to + side, firstOfSize(sorted, Math.floor(size * SIZE_FACTOR) + 1)) - start;
  const kept = Math.min(count, MOST_OF_A_SIZE);
  return range(kept).map((index) => sorted[start + Math.floor(((index + 0.5) * count) / kept)]!);
}

/** Programs that are compared as one group, laid out so that thousands can be set against them. */
class Cohort {
  private readonly basis: Standing["basis"];
  private readonly members: ReadonlySet<MeasuredProgram>;
  private readonly columns: readonly { metric: StandingMetric; values: Float64Array; sorted: Float64Array }[];

  constructor(basis: Standing["basis"], programs: readonly MeasuredProgram[]) {
    this.basis = basis;
    this.members = new Set(programs);
    // Among programs of one size, volume says next to nothing.
    const used = STANDING_METRICS.filter((metric) => basis === "same-task" || metric !== "volume");
    this.columns = used.map((metric) => {
      const values = new Float64Array(programs.map(({ measures }) => measures[metric]));
      return { metric, values, sorted: values.toSorted() };
    });
  }

  /** A program ties with `itself`, so leaving that out changes only the count and the medians. */
  standingOf(measures: Metrics, itself: MeasuredProgram): Standing | undefined {
    const isMember = this.members.has(itself);
    const peers = this.members.size - Number(isMember);
    if (peers < FEWEST_PEERS) return undefined;
    const leads = new Int8Array(this.members.size);
    const percentile = (balance: number): number => 50 + (50 * balance) / peers;
    const metrics = this.columns.map(({ metric, values, sorted }) => {
      const own = measures[metric];
      let balance = 0;
      for (let peer = 0; peer < values.length; peer++) {
        const lead = Math.sign(values[peer]! - own);
        leads[peer]! += lead;
        balance += lead;
      }
      const at = (rank: number): number => sorted[isMember && sorted[rank]! >= own ? rank + 1 : rank]!;
      return { metric, median: (at((peers - 1) >> 1) + at(peers >> 1)) / 2, percentile: percentile(balance) };
    });
    let balance = 0;
    for (const lead of leads) balance += Math.sign(lead);
    return { basis: this.basis, peers, percentile: percentile(balance), metrics };
  }
}

/** The programs that others are compared with. Only those in the same language are comparable. */
export class Peers {
  private readonly ofLanguage: ReadonlyMap<string, readonly MeasuredProgram[]>;
  private readonly ofTask = new Map<string, Cohort>();
  private readonly ofSize = new Map<string, Cohort>();

  constructor(programs: readonly MeasuredProgram[]) {
    const sorted = programs.filter(({ measures }) => measures.quality !== null).sort(bySize);
    this.ofLanguage = groupedBy(sorted, ({ language }) => language);
    const withTask = sorted.filter(({ task }) => task);
    for (const [key, group] of groupedBy(withTask, taskKey))
      this.ofTask.set(key, new Cohort("same-task", evenSample(group, MOST_OF_A_TASK)));
  }

  /** Returns nothing where the program is not measurable or too few are comparable. `itself` is its own entry among the peers. */
  standingOf(program: MeasuredProgram, itself: MeasuredProgram = program): Standing | undefined {
    const { language, measures } = program;
    if (measures.quality === null) return undefined;
    return (
      this.ofTask.get(taskKey(program))?.standingOf(measures, itself) ??
      this.cohortOfSize(language, sizeOf(measures)).standingOf(measures, itself)
    );
  }

  private cohortOfSize(language: string, size: number): Cohort {
    const key = `${language}\n${size}`;
    if (!this.ofSize.has(key))
      this.ofSize.set(key, new Cohort("similar-size", nearest(this.ofLanguage.get(language) ?? [], size)));
    return this.ofSize.get(key)!;
  }
}
