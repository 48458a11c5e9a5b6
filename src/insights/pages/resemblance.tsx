import type { VNode } from "preact";
import { Callout } from "../../pages/parts.tsx";
import { TextTable } from "../../pages/text-table.tsx";
import type { Resemblance } from "../advice/resemblance/schema.ts";
import { differenceColumns, reliabilityInWords, resemblanceInWords } from "../advice/resemblance/wording.ts";

export function ResemblanceView({ resemblance }: { resemblance: Resemblance }): VNode {
  if (resemblance.verdict !== "resembles") return <p class="soft">{resemblanceInWords(resemblance)}</p>;
  return (
    <>
      <Callout title={resemblanceInWords(resemblance)}>{reliabilityInWords(resemblance)}</Callout>
      {resemblance.differences.length > 0 && (
        <TextTable rows={resemblance.differences} columns={differenceColumns} />
      )}
    </>
  );
}
