import { dot, line, rectY, ruleX, ruleY } from "@observablehq/plot";
import type { VNode } from "preact";
import { indicesByValue, sum } from "../../../core/lists.ts";
import { grouped, percent } from "../../../core/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { ScrollBox, Table } from "../../../pages/parts.tsx";
import { CHANCE, dotsWithIntervals, inRows, ROW, SHARE_AXIS } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import { TextTable } from "../../../pages/text-table.tsx";
import type { ClassifierScores, GroupStudy } from "../schema.ts";
import { BY_FILE_CAVEAT, classifierColumns, classifierTitle, permutationInWords } from "../wording.ts";

const BARS_PER_UNIT = 100;

function Comparison({ classifiers, chance, split }: GroupStudy): VNode {
  const rows = classifiers.map((each) => ({ ...each, accuracy: each.balancedAccuracy }));
  const byFile = split === "by-author" ? { "By file (inflated)": Colour.against } : undefined;
  return (
    <Chart
      title="Balanced accuracy"
      legend={{ "Unseen authors": Colour.for, ...byFile, [`Chance, ${percent(chance)}`]: Colour.neutral }}
      options={inRows(classifiers.map(classifierTitle), { ...SHARE_AXIS, label: null }, [
        ruleX([chance], CHANCE),
        dotsWithIntervals(rows),
        dot(rows, { ...ROW, x: (row) => row.inflatedByFile ?? Number.NaN, stroke: Colour.against, r: 4 }),
      ])}
    >
      Lines are 95% intervals over authors.
    </Chart>
  );
}

function Shuffles({ permutation, balancedAccuracy }: GroupStudy): VNode {
  const bars = [...indicesByValue(permutation.scores.map((score) => Math.floor(score * BARS_PER_UNIT)))].map(
    ([bar, { length }]) => ({ from: bar / BARS_PER_UNIT, to: (bar + 1) / BARS_PER_UNIT, count: length }),
  );
  return (
    <Chart
      title="Permutation test of the views"
      legend={{ "Real labels": Colour.for, "Shuffled labels": Colour.neutral }}
      options={{
        width: 520,
        height: 160,
        marginRight: 24,
        marginTop: 26,
        x: { ...SHARE_AXIS, label: "Balanced accuracy", labelAnchor: "center", labelArrow: "none" },
        y: { label: "Studies", labelArrow: false, ticks: 2, tickFormat: "d" },
        marks: [
          rectY(bars, { x1: "from", x2: "to", y: "count", fill: Colour.neutral }),
          ruleY([0], { stroke: Colour.neutral }),
          ruleX([balancedAccuracy], { stroke: Colour.for, strokeWidth: 2.5 }),
        ],
      }}
    >
      {permutationInWords(permutation)}
    </Chart>
  );
}

function Confusion({ scores, groups }: { scores: ClassifierScores } & Pick<GroupStudy, "groups">): VNode {
  const { confusion, accuracy, macroPrecision } = scores;
  return (
    <figure>
      <h3>{classifierTitle(scores)}</h3>
      <ScrollBox>
        <Table
          rows={[...groups.keys()]}
          columns={[
            { title: "Files of", cell: (group) => groups[group]!.name },
            ...groups.map(({ name }, said) => ({
              title: `Taken for ${name}`,
              numeric: true,
              cell: (group: number) => grouped(confusion[group]![said]!),
            })),
            {
              title: "Recall",
              numeric: true,
              cell: (group) => percent(confusion[group]![group]! / sum(confusion[group]!)),
            },
          ]}
        />
      </ScrollBox>{" "}
      <figcaption>{`Accuracy ${percent(accuracy)}; macro precision ${percent(macroPrecision)}.`}</figcaption>
    </figure>
  );
}

function Losses({ losses }: { losses: readonly number[] }): VNode {
  const place = { x: (_: number, epoch: number): number => epoch + 1, y: (loss: number): number => loss };
  return (
    <Chart
      title="Fine-tuning: training loss"
      options={{
        width: 520,
        height: 180,
        x: {
          label: "Epoch",
          labelAnchor: "center",
          labelArrow: "none",
          ticks: losses.map(place.x),
          tickFormat: "d",
        },
        y: { label: null, zero: true, grid: true, ticks: 4 },
        marks: [line(losses, { ...place, stroke: Colour.for }), dot(losses, { ...place, fill: Colour.for })],
      }}
    />
  );
}

export function Accuracy({ study }: { study: GroupStudy }): VNode {
  const { classifiers, groups, majority } = study;
  const losses = classifiers.find((each) => each.losses)?.losses;
  return (
    <section>
      <h2>Can the groups be told apart?</h2>
      <div class="columns">
        <Comparison {...study} />
        <Shuffles {...study} />
        {losses && <Losses losses={losses} />}
      </div>
      <TextTable rows={classifiers} columns={classifierColumns} />
      {study.split === "by-author" && <p class="soft">{BY_FILE_CAVEAT}</p>}
      <details>
        <summary>Which groups are confused</summary>
        <p class="soft">{`Always naming the largest group has a plain accuracy of ${percent(majority)}.`}</p>
        {classifiers.map((scores) => (
          <Confusion key={scores.name} scores={scores} groups={groups} />
        ))}
      </details>
    </section>
  );
}
