import { barX, dot, ruleX, ruleY, text, tickX } from "@observablehq/plot";
import type { VNode } from "preact";
import { signed } from "../../../core/wording.ts";
import { traitFigure, traitTitle } from "../../../insights/advice/resemblance/wording.ts";
import { Chart } from "../../../pages/chart.tsx";
import { CHANCE, inRows, ROW } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import { TextTable } from "../../../pages/text-table.tsx";
import type { GroupStudy, Trait } from "../schema.ts";
import { distinctiveOf } from "../wording.ts";

type Standing = Trait["groups"][number];

const OF_EACH_KIND = 4;

function colourOf({ isClear }: Standing): string {
  return isClear ? Colour.for : Colour.neutral;
}

function at(place: number): (row: Standing) => number {
  return ({ quantiles }) => quantiles[place]!;
}

function Boxes({ trait, names }: { trait: Trait; names: readonly string[] }): VNode {
  const rows = trait.groups;
  const isLarge = rows.some((row) => at(4)(row) >= 1000);
  const options = inRows(
    names,
    { label: null, ticks: 3, tickFormat: isLarge ? "~s" : undefined },
    [
      ruleY(rows, { ...ROW, x1: at(0), x2: at(4), stroke: colourOf }),
      barX(rows, { ...ROW, x1: at(1), x2: at(3), fill: colourOf, fillOpacity: 0.45 }),
      tickX(rows, { ...ROW, x: at(2), strokeWidth: 2 }),
      text(rows, { ...ROW, frameAnchor: "right", dx: 46, text: ({ effect }) => signed(effect) }),
    ],
    340,
  );
  return (
    <Chart
      title={traitTitle(trait)}
      options={{ ...options, height: 40 + 22 * rows.length, marginBottom: 26, marginRight: 50 }}
    />
  );
}

function Differences({ study: { groups, traits }, group }: { study: GroupStudy; group: number }): VNode {
  const distinctive = distinctiveOf(traits, group, OF_EACH_KIND);
  const { name } = groups[group]!;
  if (distinctive.length === 0)
    return <p>{`In ${name}, no single metric, habit or word differs clearly.`}</p>;
  const rows = distinctive.map((trait) => trait.groups[group]!);
  return (
    <div class="columns">
      <Chart
        title={`What sets ${name} apart`}
        options={inRows(distinctive.map(traitTitle), { label: "Cliff's delta", domain: [-1, 1], ticks: 5 }, [
          ruleX([0], CHANCE),
          ruleY(rows, {
            ...ROW,
            x1: (row) => row.interval[0],
            x2: (row) => row.interval[1],
            stroke: Colour.for,
          }),
          dot(rows, { ...ROW, x: "effect", fill: Colour.for, r: 3 }),
        ])}
      />
      <TextTable
        rows={distinctive}
        columns={[
          { title: "Typical author", cell: traitTitle },
          { title: name, cell: (trait) => traitFigure(trait, trait.groups[group]!.typical) },
          {
            title: "Other groups",
            cell: (trait) => traitFigure(trait, trait.groups[group]!.typicalOfOthers),
          },
        ]}
      />
    </div>
  );
}

export function Traits({ study }: { study: GroupStudy }): VNode {
  const names = study.groups.map(({ name }) => name);
  const metrics = study.traits.filter(({ kind }) => kind === "metric");
  return (
    <section>
      <h2>How does their code differ?</h2>
      <p>
        Each author counts once. Cliff's delta compares a group's authors with all others: 0 is no difference,
        and +1 or −1 is no overlap. Under 0.15 is usually called negligible, and under 0.33 small.
      </p>
      {[...names.keys()].slice(names.length === 2 ? 1 : 0).map((group) => (
        <Differences key={group} study={study} group={group} />
      ))}
      {metrics.length > 0 && (
        <>
          <h2>The twelve metrics</h2>
          <p>
            Of each author's median file. A box holds the middle half of a group's authors, and its line the
            middle 90%. Cliff's delta stands beside it. Blue ones differ clearly, after allowing for all that
            was tried.
          </p>
          <div class="columns">
            {metrics.map((trait) => (
              <Boxes key={trait.name} trait={trait} names={names} />
            ))}
          </div>
        </>
      )}
    </section>
  );
}
