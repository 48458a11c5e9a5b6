import { createHash } from "node:crypto";
import { InputError } from "../../../core/errors.ts";
import { silent } from "../../../core/runtime.ts";
import { chatSettings, NO_SOLUTION } from "../../../platform/operation/chat.ts";
import type { Implementation } from "../../../platform/operation/operation.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { ChatClient } from "../../../platform/pretrained/chat/client.ts";
import { endpointAt, exposesKey, KEY_VARIABLE } from "../../../platform/pretrained/chat/endpoint.ts";
import { codeIn, willingAnswerIn } from "../../../platform/pretrained/solutions/extraction.ts";
import {
  fillPrompt,
  ownPrompts,
  promptFor,
  variedPrompts,
} from "../../../platform/pretrained/solutions/prompts.ts";
import { loadWasm } from "../../../platform/threads/host.ts";
import { requireLanguage } from "../../../syntax/chosen-language.ts";
import { CorpusWriter } from "../../collectors/corpus-writer.ts";
import { readTasks, type TaskStatement } from "../../collectors/tasks.ts";
import type { CollectMachineInput } from "./machine.declaration.ts";
import { collectMachineText } from "./machine.text.ts";
import { mendedWarning, withResumeHint, withShortfalls } from "./reporting.ts";
import type { CollectMachineResult, MissingSample } from "./result.ts";

interface Wanted {
  readonly id: string;
  readonly task: TaskStatement;
  readonly sample: number;
}

const MACHINE = "machine";

function fingerprint(task: string | undefined, source: string): string {
  return createHash("sha256").update(`${task}\0${source.trim()}`).digest("base64");
}

/** Every task gets one sample before any gets the next, so that a run that is stopped early leaves an even corpus. */
function* samplesOf(tasks: readonly TaskStatement[], samples: number, series: string): Generator<Wanted> {
  for (let sample = 1; sample <= samples; sample++) {
    for (const task of tasks) yield { id: `${series}/${task.name}/${sample}`, task, sample };
  }
}

/** Asks a language model to solve tasks, and adds to a corpus the solutions that it lacks. */
async function collectMachine(options: CollectMachineInput, run: Run): Promise<CollectMachineResult> {
  const { output, model, wholeAnswer, samples, concurrency, progress = silent } = options;
  const language = requireLanguage(options.language ?? "python");
  const prompts = options.prompts?.length ? ownPrompts(options.prompts) : variedPrompts;
  const endpoint = endpointAt(options.endpoint, options.apiKey ?? process.env[KEY_VARIABLE]);
  const client = new ChatClient(endpoint, chatSettings(model, options));
  const { tasks, ledger } = await readTasks(options.tasks, output);
  const [ids, solutions] = [new Set<string>(), new Set<string>()];
  const collection = await CorpusWriter.open(output, MACHINE, ({ id, task, source }) => {
    ids.add(id);
    solutions.add(fingerprint(task, source));
  });
  if (collection.mended) run.warn(mendedWarning(output));
  if (exposesKey(endpoint)) run.warn(`${endpoint.shown} is not https, so the key travels unencrypted.`);

  const series = `${MACHINE}/${model}/${language}${wholeAnswer ? "-answer" : ""}`;
  const wanted = [...samplesOf(tasks, samples, series)].filter(({ id }) => !ids.has(id));
  let written = 0;
  async function obtain({
    id,
    task,
    sample,
  }: Wanted): Promise<Pick<MissingSample, "cause" | "reason"> | undefined> {
    const prompt = promptFor(prompts, task.name, sample);
    const reply = await client.ask(fillPrompt(prompt, task.statement, language), task.name);
    if (reply.ending === "failed") return { cause: "failed", reason: reply.reason };
    const found = wholeAnswer ? willingAnswerIn(reply) : await codeIn(reply, language, loadWasm);
    if ("cause" in found) return { cause: found.cause, reason: NO_SOLUTION[found.cause] };
    const print = fingerprint(task.name, found.source);
    if (solutions.has(print)) return { cause: "duplicate", reason: NO_SOLUTION.duplicate };
    solutions.add(print);
    collection.append({
      id,
      author: MACHINE,
      task: task.name,
      language: wholeAnswer ? "markdown" : language,
      attributes: { generator: model, prompt: prompt.name },
      source: found.source,
    });
    written++;
    return undefined;
  }

  const advance = progress("Asking", wanted.length);
  const queue = wanted.entries();
  const outcomes: (MissingSample | undefined)[] = [];
  async function work(): Promise<void> {
    for (const [index, each] of queue) {
      const lack = await obtain(each);
      outcomes[index] = lack && { task: each.task.name, sample: each.sample, ...lack };
      advance(1);
    }
  }
  try {
    await Promise.all(Array.from({ length: concurrency }, work));
  } catch (error) {
    throw withResumeHint(error, written);
  } finally {
    client.close();
  }

  const missing = outcomes.filter((outcome) => outcome !== undefined);
  const earlier = tasks.length * samples - wanted.length;
  if (earlier + written === 0 && missing.every(({ cause }) => cause === "failed")) {
    throw new InputError([
      `Every request to ${endpoint.shown} failed. At the first, ${missing[0]!.reason}.`,
      "Check the server, --model and the limits.",
    ]);
  }
  return {
    output,
    endpoint: endpoint.shown,
    generator: model,
    language,
    tasks: tasks.length,
    written,
    earlier,
    missing,
    warnings: run.diagnostics().warnings,
    ledger: withShortfalls(ledger, missing, samples),
  };
}

export const collectMachineImplementation: Implementation<CollectMachineInput, CollectMachineResult> = {
  run: collectMachine,
  text: collectMachineText,
};
