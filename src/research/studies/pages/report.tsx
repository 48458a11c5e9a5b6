import type { VNode } from "preact";
import type { Report } from "../../../pages/page.tsx";
import { Callout } from "../../../pages/parts.tsx";
import { TextTable } from "../../../pages/text-table.tsx";
import type { GroupStudy } from "../schema.ts";
import {
  accuracyInWords,
  beatsChance,
  confoundingInWords,
  GROUP_CAVEAT,
  groupColumns,
  leftOutInWords,
  protocolInWords,
  verdictOf,
} from "../wording.ts";
import { Accuracy } from "./accuracy.tsx";
import { Confounds } from "./confounds.tsx";
import { Traits } from "./traits.tsx";

function StudyView({ study }: { study: GroupStudy }): VNode {
  const { confounded } = study;
  const isFound = !confounded && beatsChance(study.interval, study.chance, study.permutation.p);
  return (
    <>
      <Callout tone={isFound ? "for" : undefined} title={verdictOf(study)}>
        {confounded
          ? `${confoundingInWords(confounded)} ${accuracyInWords(study)}`
          : `${accuracyInWords(study)} ${isFound ? GROUP_CAVEAT : "That does not show that there is none."}`}
      </Callout>
      <TextTable rows={study.groups} columns={groupColumns(study)} />
      <p class="soft">{`${protocolInWords(study)} ${leftOutInWords(study.leftOut)}`}</p>
      <Accuracy study={study} />
      <Confounds study={study} />
      {!confounded && <Traits study={study} />}
    </>
  );
}

export function studyReport(study: GroupStudy): Report {
  return { title: `Style by ${study.attribute}`, body: <StudyView study={study} />, seed: study.seed };
}
