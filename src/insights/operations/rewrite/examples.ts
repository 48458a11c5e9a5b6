import type { Document } from "../../../core/document.ts";
import { counted } from "../../../core/wording.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { Rankings } from "../../causes/best.ts";
import { codeCriteria } from "../../causes/labels.ts";
import { assignTasks } from "../../causes/tasks.ts";
import { readPrograms, toSolutions } from "../solutions.ts";

/** By each document's id, the reference's best solution of its task, where that is better than the document. */
export async function examplesFor(
  run: Run,
  documents: readonly Document[],
  reference: readonly string[],
  task: string | undefined,
): Promise<Map<string, Document>> {
  const known = await readPrograms(run, reference);
  const { ofInputs, ofReferences } = assignTasks(documents, known, task);
  const wanted = new Set(ofInputs);
  const places = [...known.keys()].filter((at) => wanted.has(ofReferences[at]));
  const relevant = places.map((at) => known[at]!);
  const [own, others] = await run.compute(
    async (context) => [
      await toSolutions(run, documents, ofInputs, false, context),
      await toSolutions(
        run,
        relevant,
        places.map((at) => ofReferences[at]),
        false,
        context,
      ),
    ],
    [...documents, ...relevant],
  );
  const rankings = new Rankings(others!, codeCriteria);
  const byId = new Map(relevant.map((document) => [document.id, document]));
  const examples = new Map(
    own!.flatMap((solution) => {
      const best = rankings.bestFor(solution)?.best;
      const isBetter = best && codeCriteria.score(best) > codeCriteria.score(solution);
      return isBetter ? [[solution.id, byId.get(best.id)!] as const] : [];
    }),
  );
  const lacking = documents.length - examples.size;
  if (lacking > 0)
    run.warn(
      `The reference has no better solution of the same task for ${counted(lacking, "file")}, so no example is sent. --task names the task.`,
    );
  return examples;
}
