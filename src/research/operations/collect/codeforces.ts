import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Document } from "../../../core/document.ts";
import { InputError } from "../../../core/errors.ts";
import { silent } from "../../../core/runtime.ts";
import { ApiClient } from "../../../platform/http/api.ts";
import { Unavailable } from "../../../platform/http/unavailable.ts";
import { nothingUsable } from "../../../platform/intake/nothing-usable.ts";
import type { Implementation } from "../../../platform/operation/operation.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { codeforcesAt } from "../../collectors/codeforces/api.ts";
import { hintsIn, type SourceHints } from "../../collectors/codeforces/hints.ts";
import { type CodeforcesFacts, withCodeforcesLabels } from "../../collectors/codeforces/joining.ts";
import { lookUpSources } from "../../collectors/codeforces/lookup.ts";
import { CorpusWriter } from "../../collectors/corpus-writer.ts";
import type { CollectCodeforcesInput } from "./codeforces.declaration.ts";
import { mendedWarning, withResumeHint } from "./reporting.ts";
import type { CollectCodeforcesResult } from "./result.ts";
import { serviceSettings } from "./service.ts";
import { collectedText } from "./text.ts";

const CODEFORCES = "codeforces";

function contestNumber(given: number | string): string {
  if (/^[1-9]\d{0,8}$/.test(String(given))) return String(given);
  throw new InputError(
    `--contest: "${given}" is not a contest's number.\nGive the one in its address, such as 1459.`,
  );
}

/** The id comes from the content and not the path, so that a run from another folder continues the same corpus. */
function idOf({ id, source }: Document, { handle, submission, problem }: SourceHints): string {
  const hash = createHash("sha256").update(JSON.stringify([submission ?? [handle, problem], source]));
  return `${CODEFORCES}/${hash.digest("hex").slice(0, 16)}/${posix.basename(id)}`;
}

function keyOf(id: string): string | undefined {
  return id.split("/")[1];
}

function remarkOn({ submission, problem }: SourceHints, known: CodeforcesFacts): string | undefined {
  if (known.submission) return undefined;
  if (submission !== undefined)
    return `${submission} is not among the public submissions of ${known.user.handle}`;
  if (known.problem) return undefined;
  return problem === undefined ? "names no submission or problem" : `${problem} is not in the problem set`;
}

/** Joins rank, rating, country and problem to sources that the user holds. Only handles and numbers are sent. */
async function collectCodeforces(
  options: CollectCodeforcesInput,
  run: Run,
): Promise<CollectCodeforcesResult> {
  const { sources, output, progress = silent } = options;
  const contests = options.contests.map(contestNumber);
  const client = new ApiClient(
    codeforcesAt(options.endpoint),
    serviceSettings(options, (notice) => run.warn(notice)),
  );
  const [ids, authors] = [new Set<string>(), new Set<string>()];
  const collection = await CorpusWriter.open(output, CODEFORCES, ({ id, author }) => {
    ids.add(id);
    authors.add(author);
  });
  if (collection.mended) run.warn(mendedWarning(output));
  const documents = await (contests.length > 0 ? run.readInputs(sources) : run.readCorpus(sources));

  const held = new Set([...ids].map(keyOf));
  const wanted = new Map<string | undefined, { id: string; document: Document; clues: SourceHints }>();
  for (const document of documents) {
    const clues = hintsIn(document);
    const id = idOf(document, clues);
    const twin = wanted.get(keyOf(id));
    if (ids.has(document.id)) run.note(document, "skipped", "a record of the output itself");
    else if (held.has(keyOf(id))) run.note(document, undefined, "collected earlier");
    else if (twin) run.note(document, "skipped", `repeats ${twin.document.id}`);
    else wanted.set(keyOf(id), { id, document, clues });
  }

  const queue = [...wanted.values()];
  const advance = progress("Asking", queue.length);
  let [written, failed] = [0, 0];
  try {
    for await (const [index, outcome] of lookUpSources(
      client,
      queue.map(({ clues }) => clues),
      contests,
    )) {
      const { id, document, clues } = queue[index]!;
      advance(1);
      if (outcome instanceof Unavailable) {
        if (outcome.mayPass) failed++;
        run.note(document, "skipped", outcome.message);
        continue;
      }
      collection.append({ id, ...withCodeforcesLabels(document, outcome) });
      run.note(document, undefined, remarkOn(clues, outcome));
      authors.add(outcome.user.handle);
      written++;
    }
  } catch (error) {
    throw withResumeHint(error, written);
  }
  const accounts = run.diagnostics();
  if (accounts.ledger.every(({ status }) => status === "skipped"))
    throw nothingUsable(
      sources,
      accounts.ledger,
      "Give a folder for each handle, or files named by submission and their --contest.",
    );
  return { output, authors: authors.size, written, earlier: ids.size, failed, ...accounts };
}

export const collectCodeforcesImplementation: Implementation<
  CollectCodeforcesInput,
  CollectCodeforcesResult
> = {
  run: collectCodeforces,
  text: collectedText,
};
