import { InputError } from "../../../core/errors.ts";
import type { Implementation } from "../../../platform/operation/operation.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { checkOutput } from "../../../platform/store/output.ts";
import { anonymiseCopies, everyoneIn, sharedSources } from "../../anonymity/copies.ts";
import { type AnsweredTask, findCopies } from "../../copies/copies.ts";
import { commonFileWarnings, toTasks } from "../../copies/tasks.ts";
import { PAIRS_START, pairsTable } from "../../pages/copies/table.ts";
import { keyFor, redactionFor } from "../anonymity.ts";
import { openKey, saveKey } from "../pseudonym-key.ts";
import type { CopiesInput, CopiesResult } from "./copies.declaration.ts";
import { copiesText } from "./copies.text.ts";
import { findTeams, readPartners } from "./partners.ts";
import { readArchives, readSource } from "./sources.ts";

async function copies(options: CopiesInput, run: Run): Promise<CopiesResult> {
  const { inputs, archive, roster, layout, join, key, top = 0 } = options;
  const earlierKey = key === undefined ? [] : await openKey(key);
  const course = await readSource(inputs, run, { roster, layout, join });
  const partners =
    options.partners === undefined ? undefined : await readPartners(options.partners, course.students);
  const starter = options.starter.length > 0 ? await run.readInputs(options.starter) : [];
  const archives = await readArchives(archive, course, run);

  const tasks = toTasks(course, archives, starter, [
    ...(partners?.teams ?? []),
    ...findTeams(options.team, course.students),
  ]);
  const countTeams = ({ answers, archived }: AnsweredTask): number =>
    new Set([...answers, ...archived].filter(({ files }) => files.length > 0).map(({ team }) => team)).size;
  if (tasks.every((task) => countTeams(task) < 2)) {
    throw new InputError([
      `${inputs.join(", ")}: no task has work by two people who are not partners, so there is nothing to compare.`,
      "Give a class's download or several files, or add earlier work with --archive.",
    ]);
  }
  for (const warning of [...(partners?.warnings ?? []), ...tasks.flatMap(commonFileWarnings)])
    run.warn(warning);
  const documents = tasks.flatMap(({ answers, archived }) =>
    [...answers, ...archived].flatMap(({ files }) => files),
  );
  const found = await run.compute((context) => findCopies(tasks, top, context), documents);

  const result = { ...found, ...run.diagnostics() };
  if (key !== undefined) {
    const everyone = everyoneIn(course, archives);
    const pseudonyms = keyFor(everyone, earlierKey);
    const given = [inputs, options.starter, archive, roster ?? [], options.partners ?? []].flat();
    const hidden = {
      course: everyone,
      key: pseudonyms,
      starter,
      given,
      sameSource: sharedSources(tasks, found),
    };
    run.redaction = redactionFor(result, hidden, anonymiseCopies);
    await saveKey(key, pseudonyms.entries);
  }
  return result;
}

export const copiesImplementation: Implementation<CopiesInput, CopiesResult> = {
  run: copies,
  outputs: {
    csv: {
      check: (path) => checkOutput(path, { name: "table of pairs", start: Buffer.from(PAIRS_START) }),
      content: pairsTable,
    },
  },
  text: copiesText,
};
