import type { VNode } from "preact";
import { groupedBy, indicesByValue } from "../../core/lists.ts";
import { counted, grouped, percent, someOf } from "../../core/wording.ts";
import type { Report } from "../../pages/page.tsx";
import { Callout, KeyFigures, Table, type TableColumn } from "../../pages/parts.tsx";
import { LEADS_NOT_FINDINGS } from "../clustering/cautions.ts";
import type { Agreement, ClusterGroup, Clustering, PlacedFile } from "../clustering/schema.ts";
import { ClusterMap, colourOf } from "./clustering-map.tsx";

/** With more files than this, their lists start folded. */
const MOST_UNFOLDED = 60;

const css = `
.bar { display: inline-block; width: 6rem; height: .6em; margin-left: .5em; background: var(--rule); }
.bar i { display: block; height: 100%; }
.files table { table-layout: fixed; }
.files td { overflow-wrap: anywhere; }
.files th:first-child { width: 30%; }
.files th.number { width: 4rem; }
.files th:last-child { width: 24%; }
.files code { font-size: 11px; }
.files summary { font-weight: 600; break-after: avoid; }
`;

type Listed = Omit<PlacedFile, "x" | "y"> & { readonly reason?: string };

function FileList({
  title,
  files,
  open,
}: {
  title: string;
  files: readonly Listed[];
  open: boolean;
}): VNode | null {
  if (files.length === 0) return null;
  const optional: TableColumn<Listed>[] = [
    { title: "Stated author", cell: ({ author }) => author },
    { title: "Task", cell: ({ task }) => task },
    { title: "Reason", cell: ({ reason }) => reason },
    { title: "Fit", cell: ({ fit }) => fit?.toFixed(2), numeric: true },
  ];
  return (
    <details class="files" open={open}>
      <summary>{`${title}: ${counted(files.length, "file")}`}</summary>
      <Table
        rows={files}
        columns={[
          { title: "File", cell: ({ id }) => id },
          ...optional.filter(({ cell }) => files.some((file) => cell(file) !== undefined)),
          { title: "SHA-256 of the text", cell: ({ sha256 }) => <code>{sha256}</code> },
        ]}
      />
    </details>
  );
}

function Tightness({ group, distinct, tightness }: ClusterGroup): VNode {
  return (
    <>
      {distinct === 1 ? "copies" : tightness.toFixed(2)}
      <span class="bar">
        <i style={{ width: percent(Math.max(0, tightness)), background: colourOf(group) }} />
      </span>
    </>
  );
}

function statedAuthors(files: readonly PlacedFile[]): string {
  const counts = [...indicesByValue(files.flatMap(({ author }) => author ?? []))];
  return someOf(
    counts.sort((a, b) => b[1].length - a[1].length).map(([author, { length }]) => `${author} (${length})`),
    3,
  );
}

function AgreementSection({ files, authors, precision, recall, adjustedRand }: Agreement): VNode {
  return (
    <section>
      <h2>Agreement with the stated authors</h2>
      <KeyFigures
        of={{
          "Stated authors": grouped(authors),
          "B-cubed precision": percent(precision),
          "B-cubed recall": percent(recall),
          "Adjusted Rand index": adjustedRand.toFixed(2),
        }}
      />
      <p class="soft">
        {`${counted(files, "file")} state an author, which played no part in the grouping. Precision is the share of a file's group that is by its author, and recall the share of its author's files that is in its group, both averaged over files. The Rand index is 0 for chance and 1 for full agreement.`}
      </p>
    </section>
  );
}

export function clusteringReport({
  basis,
  forced,
  seed,
  groups,
  files,
  unjudged,
  agreement,
}: Clustering): Report {
  const members = groupedBy(files, ({ group }) => group);
  const filesIn = (group?: number): PlacedFile[] => members.get(group) ?? [];
  const open = files.length + unjudged.length <= MOST_UNFOLDED;
  const columns: TableColumn<ClusterGroup>[] = [
    { title: "Group", cell: ({ group }) => group },
    { title: "Files", cell: ({ size }) => grouped(size), numeric: true },
    { title: "Tightness", cell: (group) => <Tightness {...group} />, numeric: true },
    {
      title: "Nearest group",
      cell: ({ nearest }) => nearest && `${nearest.group}, at ${nearest.similarity.toFixed(2)}`,
    },
    { title: "Most typical file", cell: ({ group }) => filesIn(group)[0]!.id },
    ...(agreement
      ? [{ title: "Stated authors", cell: ({ group }: ClusterGroup) => statedAuthors(filesIn(group)) }]
      : []),
  ];
  const body = (
    <>
      <KeyFigures
        of={{
          Groups: grouped(groups.length),
          "Files in groups": grouped(files.length - filesIn().length),
          "Standing alone": grouped(filesIn().length),
          "Not judged": grouped(unjudged.length),
        }}
      />
      <Callout title={forced ? "The number of groups was set, not found" : "What the groups can show"}>
        {`${LEADS_NOT_FINDINGS} Files were compared by layout and shape${basis === "model" ? ", and by a trained model" : ", with no trained model"}.`}
      </Callout>
      {files.length > 0 && <ClusterMap files={files} groups={groups} />}
      {agreement && <AgreementSection {...agreement} />}
      {groups.length > 0 && (
        <section>
          <h2>Groups</h2>
          <p class="soft">
            Tightness is the mean similarity within a group: 0 for an average pair of these files, 1 for
            copies. A group that is little tighter than it is near to another may be part of that one.
          </p>
          <Table rows={groups} columns={columns} />
        </section>
      )}
      <h2>Files</h2>
      <p class="soft">A file's fit is its mean similarity to the rest of its group.</p>
      {groups.map(({ group }) => (
        <FileList key={group} title={`Group ${group}`} files={filesIn(group)} open={open} />
      ))}
      <FileList title="Standing alone" files={filesIn()} open={open} />
      <FileList title="Not judged" files={unjudged} open={open} />
    </>
  );
  return { title: "Files grouped by likely author", body, css, seed };
}
