import { z } from "zod";
import type { HttpResponse } from "../../http/client.ts";

export interface Completion {
  readonly text: string;
  readonly ending: "finished" | "cut-off" | "refused";
}

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z
      .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
      .nullish(),
    refusal: z.string().nullish(),
  }),
});
const completionSchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()) });
const errorSchema = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

/** Undefined if the body is not a chat completion. Reasoning that comes in a field of its own is left out. */
export function readCompletion({ json }: HttpResponse): Completion | undefined {
  const choice = completionSchema.safeParse(json).data?.choices[0];
  if (!choice) return undefined;
  const { content, refusal } = choice.message;
  const text = Array.isArray(content)
    ? content.map((part) => (part.type === "text" ? part.text : "")).join("")
    : (content ?? "");
  if (refusal || choice.finish_reason === "content_filter") return { text, ending: "refused" };
  return { text, ending: /length|^error$|^abort$/.test(choice.finish_reason ?? "") ? "cut-off" : "finished" };
}

/** The server's own words for an error. They may hold the key. */
export function readErrorMessage({ json, body }: HttpResponse): string {
  return errorSchema.safeParse(json).data ?? body;
}
