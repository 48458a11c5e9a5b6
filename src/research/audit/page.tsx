import type { VNode } from "preact";
import { grouped, percent } from "../../core/wording.ts";
import type { Report } from "../../pages/page.tsx";
import { Callout, KeyFigures, Table } from "../../pages/parts.tsx";
import type { AuditFinding, Leak } from "./finding-schema.ts";
import { auditVerdict, firstOf, leakInWords } from "./wording.ts";

export interface Audited {
  readonly findings: readonly AuditFinding[];
  readonly split: string;
  readonly folds: number;
  readonly seed: number;
  readonly authors: number;
  readonly documents: number;
}

const css: string = `
.severity { padding: .1rem .5rem; border: 1px solid var(--soft); border-radius: 3px; color: var(--soft);
  font: 600 .75rem system-ui, sans-serif; text-transform: uppercase; vertical-align: middle; }
.severity.medium { border-color: var(--against); color: var(--against); }
.severity.high { border-color: var(--against); background: var(--against); color: var(--paper); }
.bar { position: relative; width: min(20rem, 25vw); height: .8rem; margin-top: .35rem; background: var(--wash); }
.bar i { position: absolute; height: 100%; background: var(--against); }
.bar b { position: absolute; top: -3px; bottom: -3px; border-left: 2px solid var(--ink); }
section table { table-layout: fixed; }
section th:first-child { width: 45%; }
section th:nth-child(2) { width: 18%; }
a { color: inherit; }
`;

function Severity({ severity }: Pick<AuditFinding, "severity">): VNode {
  return <span class={`severity ${severity}`}>{severity}</span>;
}

function Bar({ accuracy, chance }: Leak): VNode {
  return (
    <div class="bar" role="img" aria-label={`${percent(accuracy)}; chance is ${percent(chance)}`}>
      <i style={{ width: percent(accuracy) }} />
      <b style={{ left: percent(chance) }} />
    </div>
  );
}

function Details({ kind, severity, title, summary, figures, leak, examples, advice }: AuditFinding): VNode {
  return (
    <section id={kind}>
      <h2>
        {title} <Severity severity={severity} />
      </h2>
      <p>{`${summary} ${leakInWords(leak)}`}</p>
      <KeyFigures
        of={Object.fromEntries(Object.entries(figures).map(([label, count]) => [label, grouped(count)]))}
      />
      <Table
        rows={examples}
        columns={[
          { title: "Example", cell: ({ text }) => <pre>{text}</pre> },
          { title: "Authors", cell: ({ authors, authorCount }) => firstOf(authors, authorCount) },
          { title: "Files", cell: ({ ids, fileCount }) => <code>{firstOf(ids, fileCount)}</code> },
        ]}
      />
      <p>
        <strong>What to do.</strong> {advice}
      </p>
    </section>
  );
}

export function auditReport({ findings, split, folds, seed, authors, documents }: Audited): Report {
  const isClean = findings.every(({ severity }) => severity === "low");
  const body = (
    <>
      <Callout tone={isClean ? "for" : "against"} title={auditVerdict(findings)}>
        Checked: duplicates, near-duplicates, package names, personal names, repeated comments, templates,
        tasks and imbalance. Each shortcut is learned from training files and tried alone on held-out files.
        Shortcuts overlap, so their shares do not add up.
      </Callout>
      <KeyFigures
        of={{ Files: grouped(documents), Authors: grouped(authors), Split: split, Folds: grouped(folds) }}
      />
      {findings.length > 0 && (
        <Table
          rows={findings}
          columns={[
            { title: "Severity", cell: ({ severity }) => <Severity severity={severity} /> },
            { title: "Shortcut", cell: ({ kind, title }) => <a href={`#${kind}`}>{title}</a> },
            { title: "Named rightly", numeric: true, cell: ({ leak }) => percent(leak.accuracy) },
            { title: "Of all held-out files; the line marks chance", cell: ({ leak }) => <Bar {...leak} /> },
          ]}
        />
      )}
      {findings.map((finding) => (
        <Details key={finding.kind} {...finding} />
      ))}
    </>
  );
  return { title: "Corpus audit", body, css, seed };
}
