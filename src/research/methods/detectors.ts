import type { AuthoredDocument } from "../../core/document.ts";
import { isDetectionCorpus } from "../../style/detection/detector.ts";
import { detectionFamilies } from "../../style/detection/views/families.ts";
import { separator } from "../../style/learners/linear/separator-learner.ts";
import { ductus } from "../../style/methods/ductus.ts";
import type { ViewMethod } from "../../style/methods/method.ts";
import type { ListedMethod } from "./listed.ts";

/** `evaluate` measures it on the text as it is. A trained model keeps only the views that are blind to whitespace. */
const detector: ViewMethod = {
  name: "detector",
  views: [...ductus.views, ...detectionFamilies],
  learner: separator,
};

export const detectors: readonly ListedMethod[] = [
  {
    method: detector,
    summary: 'a linear SVM on the views; the default where the authors are "human" and "machine"',
    isScaled: true,
  },
  {
    method: { name: "detector-neutral", views: detectionFamilies, learner: separator },
    summary: "the detector with whitespace neutralised, which is how `detect` reads a file",
    isScaled: true,
  },
];

/** What the default method becomes on a corpus of people's and machines' work. */
export function detectorFor(documents: readonly AuthoredDocument[]): ViewMethod | undefined {
  return isDetectionCorpus(documents) ? detector : undefined;
}
