import { indicesByValue, pick, sum } from "../../core/lists.ts";
import { counted, grouped } from "../../core/wording.ts";
import { type AuditedCorpus, exampleOf, MOST_EXAMPLES } from "./corpus.ts";
import type { AuditFinding } from "./finding-schema.ts";
import { gatherClues, measureLeak, severityOf } from "./shortcut.ts";

/** Where one author alone has a task, its topic passes for their style. */
export function findLoneTasks(corpus: AuditedCorpus): AuditFinding[] {
  const tasks = indicesByValue(corpus.documents.map(({ task }) => task));
  tasks.delete(undefined);
  // A task with one file cannot be on both sides of a split.
  const lone = [...tasks]
    .filter(([, files]) => files.length > 1 && new Set(pick(corpus.labels, files)).size === 1)
    .sort(([, a], [, b]) => b.length - a.length);
  if (lone.length === 0) return [];
  const files = sum(lone.map(([, some]) => some.length));
  const clues = gatherClues(corpus, 1, (file) => tasks.get(corpus.documents[file]!.task)?.slice(0, 1) ?? []);
  const leak = measureLeak(corpus, clues);
  return [
    {
      kind: "tasks",
      severity: severityOf(leak),
      title: "Tasks that only one author has",
      summary: `For ${grouped(lone.length)} of ${counted(tasks.size, "task")}, with ${counted(files, "file")}, knowing the topic is knowing the author.`,
      figures: { Tasks: lone.length, Files: files },
      leak,
      examples: lone.slice(0, MOST_EXAMPLES).map(([task, some]) => exampleOf(corpus, task!, some)),
      advice: "Keep each task on one side of the split, as --split by-task does.",
    },
  ];
}
