import { barX, dodgeY, dot, ruleX } from "@observablehq/plot";
import type { VNode } from "preact";
import { Chart } from "../../../pages/chart.tsx";
import { CHANCE, inRows, LABEL_BELOW, ROW } from "../../../pages/plotting.ts";
import { Colour } from "../../../pages/style.ts";
import type { Evaluation } from "../evaluation-schema.ts";
import { categoryColours } from "./categories.ts";
import { weightsSheet } from "./matching-sheets.ts";

const [HEAVIEST, LIGHTEST] = [10, 5];
/** With more inputs than this, the chart of all inputs shows a sample. */
const MOST_DOTS = 120;
const LABEL = "Mean size of its weights";

export function WeightCharts(evaluation: Evaluation): VNode | null {
  const { weights } = evaluation.analyses;
  if (!weights) return null;
  const { contender, ranking, start } = weights;
  const ends = ranking.filter((_, rank) => rank < HEAVIEST || rank >= ranking.length - LIGHTEST);
  const dots = ranking.filter((_, rank) => rank % Math.ceil(ranking.length / MOST_DOTS) === 0);
  const colours = categoryColours(evaluation, ranking);
  const fill = ({ category }: { category: string }): string => colours[category]!;
  const legend = { ...colours, Untrained: Colour.neutral };
  const untrained = ruleX([start], CHANCE);
  return (
    <div>
      <div class="columns pairs">
        <Chart
          title={`The ${HEAVIEST} heaviest inputs, and the ${LIGHTEST} lightest`}
          legend={legend}
          options={inRows(
            ends.map(({ name }) => name),
            { label: LABEL, nice: true, ticks: 4 },
            [barX(ends, { ...ROW, x: "weight", fill }), untrained],
          )}
        >
          {`In the first layer of ${contender}. An input that training never touched keeps its untrained size.`}
        </Chart>
        <Chart
          title="How the inputs' weights are spread"
          legend={legend}
          options={{
            marginLeft: 24,
            x: { label: LABEL, ...LABEL_BELOW, nice: true, ticks: 5 },
            marks: [untrained, dot(dots, dodgeY({ x: "weight", fill, r: 4.5 }))],
          }}
        >
          A dot for each input. Large weights show what the network leans on, not what it could not do
          without.
        </Chart>
      </div>
      <weightsSheet.Table {...evaluation} folded />
    </div>
  );
}
