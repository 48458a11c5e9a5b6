import { loadDetector, prepareReference, readHumanWork } from "../../platform/operation/detector.ts";
import type { CommonOptions } from "../../platform/operation/options.ts";
import { Run } from "../../platform/operation/run.ts";
import { judgeFiles } from "../../style/detection/detection.ts";
import { DEFAULT_FALSE_ALARM_RATE } from "../../style/detection/reference.ts";
import type { DetectResult } from "./detect-result.ts";
import { summarise } from "./model-summary.ts";

export interface DetectOptions extends CommonOptions {
  /** The path of a model that was trained on the authors "human" and "machine". */
  readonly model: string;
  readonly inputs: readonly string[];
  /** Work known to be people's, from the inputs' own setting. Without it there are no verdicts. */
  readonly human?: readonly string[];
  /** The largest share of people's files that may be called "machine"; 0.02 unless set. */
  readonly falseAlarmRate?: number;
}

/** Says whether each input resembles a machine's work more than known people's does, or that it cannot tell. */
export async function detect(options: DetectOptions): Promise<DetectResult> {
  const { falseAlarmRate = DEFAULT_FALSE_ALARM_RATE } = options;
  const run = new Run(options);
  const model = await loadDetector(run, options.model);
  const documents = await run.readInputs(options.inputs);
  const human = await readHumanWork(run, options.human ?? []);
  const detections = await run.compute(
    async (context) => {
      const reference = await prepareReference(run, model, human, context);
      return judgeFiles(model, reference, documents, falseAlarmRate, context);
    },
    [...documents, ...human],
  );
  return { ...detections, model: summarise(model), ...run.diagnostics() };
}
