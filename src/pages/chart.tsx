import { type PlotOptions, plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { ComponentChildren, VNode } from "preact";

export interface ChartProps {
  /** Screen readers read this in place of the chart. */
  readonly title: string;
  readonly options: PlotOptions;
  /** Each label's colour. */
  readonly legend?: Readonly<Record<string, string>>;
  /** How to read it. */
  readonly children?: ComponentChildren;
}

export function Chart({ title, options, legend = {}, children }: ChartProps): VNode {
  const { document } = parseHTML("<!doctype html><html></html>");
  const svg = plot({
    width: 480,
    height: 360,
    marginLeft: 52,
    marginBottom: 42,
    ...options,
    document,
  });
  // The web app's policy forbids inline styles, so the common style has Plot's few rules.
  svg.querySelector("style")?.remove();
  svg.setAttribute("aria-hidden", "true");
  return (
    <figure>
      <h3>{title}</h3>
      <div class="legend">
        {Object.entries(legend).map(([label, background]) => (
          <span key={label}>
            <i style={{ background }} />
            {label}
          </span>
        ))}
      </div>
      <div class="chart" role="img" aria-label={title} dangerouslySetInnerHTML={{ __html: svg.outerHTML }} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}
