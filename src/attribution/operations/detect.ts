import { loadDetector, prepareReference, readHumanWork } from "../../platform/operation/detector.ts";
import type { Implementation } from "../../platform/operation/operation.ts";
import type { Run } from "../../platform/operation/run.ts";
import { judgeFiles } from "../../style/detection/detection.ts";
import type { DetectInput, DetectResult } from "./detect.declaration.ts";
import { detectText } from "./detect.text.ts";
import { summarise } from "./model-summary.ts";

/** Says whether each input resembles a machine's work more than known people's does, or that it cannot tell. */
async function detect(options: DetectInput, run: Run): Promise<DetectResult> {
  const model = await loadDetector(run, options.model);
  const documents = await run.readInputs(options.inputs);
  const human = await readHumanWork(run, options.human);
  const detections = await run.compute(
    async (context) => {
      const reference = await prepareReference(run, model, human, context);
      return judgeFiles(model, reference, documents, options.falseAlarmRate, context);
    },
    [...documents, ...human],
  );
  return { ...detections, model: summarise(model), ...run.diagnostics() };
}

export const detectImplementation: Implementation<DetectInput, DetectResult> = {
  run: detect,
  text: detectText,
};
