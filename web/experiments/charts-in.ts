import { type ComponentChildren, type FunctionComponent, isValidElement, toChildArray } from "preact";
import { Chart, type ChartProps } from "../../src/pages/chart.tsx";

type Element = { type: unknown; props: { children?: ComponentChildren } };

/**
 * A report's charts, each under a name that it has in every report of that kind.
 *
 * A report's components hold no state, so they can be called without being rendered.
 */
export function chartsIn(body: ComponentChildren): Map<string, ChartProps> {
  const charts = new Map<string, ChartProps>();
  let section = "";
  const visit = (children: ComponentChildren): void => {
    for (const { type, props } of toChildArray(children).filter(isValidElement) as Element[]) {
      if (type === "h2") section = `${toChildArray(props.children).join("")}: `;
      else if (type === Chart) charts.set(section + (props as ChartProps).title, props as ChartProps);
      else visit(typeof type === "function" ? (type as FunctionComponent)(props) : props.children);
    }
  };
  visit(body);
  return charts;
}
