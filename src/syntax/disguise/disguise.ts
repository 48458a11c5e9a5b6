import { normaliseSource } from "../../core/document.ts";
import { type Context, type Host, inSpans, type Task } from "../../core/runtime.ts";
import { applyEdits, type Edit } from "../edits.ts";
import { findLanguage } from "../languages.ts";
import { withParse } from "../parser.ts";
import type { SourceText } from "../source.ts";
import { boilerplateEdits } from "./boilerplate.ts";
import { commentEdits } from "./comments.ts";
import { formatted } from "./format.ts";
import { nameEdits } from "./names.ts";

export type DisguiseName = "comments" | "boilerplate" | "format" | "names";

export interface DisguiseRequest {
  readonly texts: readonly SourceText[];
  /** Their order does not matter. Formatting comes last, and the others all read the original. */
  readonly steps: readonly DisguiseName[];
  /** From `findBoilerplate`. */
  readonly boilerplate?: ReadonlySet<number>;
}

export interface Disguised {
  readonly source: string;
  /** Steps that could not be applied: no parser, no formatter, the formatter failed, or no boilerplate given. */
  readonly unchangedBy: DisguiseName[];
}

async function disguise(
  input: SourceText,
  { steps, boilerplate }: DisguiseRequest,
  host: Host,
): Promise<Disguised> {
  const text = normaliseSource(input.source);
  const language = findLanguage(input.language);
  const edits = new Map<DisguiseName, Edit[]>();
  if (steps.includes("boilerplate") && boilerplate)
    edits.set("boilerplate", boilerplateEdits(text, boilerplate));
  if (language && (steps.includes("comments") || steps.includes("names"))) {
    await withParse(text, language, host.loadWasm, (parse) => {
      if (parse && steps.includes("comments")) edits.set("comments", commentEdits(text, language, parse));
      if (parse && steps.includes("names")) edits.set("names", nameEdits(text, language, parse));
    });
  }
  const edited = applyEdits(text, [...edits.values()].flat());
  const laidOut = language && steps.includes("format") ? await formatted(edited, language) : undefined;
  return {
    source: laidOut ?? edited,
    unchangedBy: steps.filter((step) => (step === "format" ? laidOut === undefined : !edits.has(step))),
  };
}

export const disguiseTask: Task<DisguiseRequest, Disguised[]> = {
  name: "disguise",
  async run(request, host): Promise<Disguised[]> {
    const results: Disguised[] = [];
    for (const text of request.texts) {
      results.push(await disguise(text, request, host));
      host.advance(1);
    }
    return results;
  },
};

/** Disguises the texts on every thread. */
export function disguiseAll(
  texts: readonly SourceText[],
  steps: readonly DisguiseName[],
  boilerplate: ReadonlySet<number> | undefined,
  { runner, progress }: Context,
): Promise<Disguised[]> {
  const advance = progress("Disguising", texts.length);
  return inSpans(texts.length, runner, (start, end) => {
    const some = texts.slice(start, end).map(({ source, language }) => ({ source, language }));
    // The set is large, and is copied for every span.
    const needed = steps.includes("boilerplate") ? boilerplate : undefined;
    return runner.run(disguiseTask, { texts: some, steps, boilerplate: needed }, advance);
  });
}
