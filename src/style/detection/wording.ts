import { sum } from "../../core/lists.ts";
import { counted, grouped, percent, rateInWords } from "../../core/wording.ts";
import type { Detection, Detections, Setting } from "./schema.ts";

export const verdictWords: Readonly<Record<Detection["verdict"], { title: string; meaning: string }>> = {
  machine: {
    title: "Resembles machine output",
    meaning:
      "The file scores higher than nearly all the known-human work. That is a reason to talk with its author, not proof: a tidy style, a formatter, a template or copied code can score high too.",
  },
  "not-flagged": {
    title: "Not flagged",
    meaning:
      "The score does not pass the threshold. That does not show that a person wrote it: edited output, and that of generators which the model has not met, often goes unflagged.",
  },
  "not-enough-evidence": {
    title: "Not enough evidence",
    meaning:
      "The file cannot be judged either way, for the reason given. This counts neither for nor against anyone.",
  },
};

export function falseAlarmsInWords({
  settings,
  expectedFalseAlarms,
  falseAlarmRate,
}: Detections): string | undefined {
  const tested = sum(settings.map((setting) => setting.tested));
  if (tested === 0) return undefined;
  const expected = expectedFalseAlarms < 1 ? expectedFalseAlarms.toFixed(2) : expectedFalseAlarms.toFixed(1);
  return `If people wrote ${tested === 1 ? "the file" : `all ${grouped(tested)} files`} tested, expect about ${expected} to be marked all the same: the threshold allows ${rateInWords(falseAlarmRate)} false alarms among work like the known-human files.`;
}

export function settingInWords(setting: Setting): string {
  const { humanFiles, people, falseAlarmRate, falseAlarmRateAtWorst, caught, separation } = setting;
  const authors = people < humanFiles ? ` by ${counted(people, "person", "people")}` : "";
  const cannot = {
    good: "",
    weak: " The model separates poorly here.",
    none: " The model cannot separate here.",
  };
  return `${setting.setting}: set on ${counted(humanFiles, "known-human file")}${authors}, for ${percent(falseAlarmRate)} false alarms (under ${percent(falseAlarmRateAtWorst)} at 95% confidence). It would catch ${percent(caught, 0)} of the machine-written files that the model was tested on, and may catch far fewer from other generators or tasks.${cannot[separation]}`;
}

export function generatorInWords({ name, accuracy }: { name: string; accuracy: number }): string {
  return `Nearest known generator: ${name}. Such a guess was right for ${percent(accuracy, 0)} of held-out files.`;
}
