import type { Program } from "../../core/running.ts";
import { REASONS } from "../../research/operations/collect/accounts.ts";
import { type ChatOptions, chatSettings } from "../../research/operations/collect/options.ts";
import { ChatClient } from "../pretrained/chat/client.ts";
import { endpointAt, exposesKey, KEY_VARIABLE } from "../pretrained/chat/endpoint.ts";
import { codeIn } from "../pretrained/solutions/extraction.ts";
import { improvingPrompt } from "../pretrained/solutions/improving.ts";
import { loadWasm } from "../threads/host.ts";
import type { Run } from "./run.ts";

/** Nothing is sent anywhere without `endpoint`. `model` may be left out for a server that has only one. */
export type AskingOptions = Partial<ChatOptions>;

/** The user's language model, as a source of simpler programs. */
export interface Improver {
  readonly model?: string;
  /** For `inTurn`, which keeps one more item in hand than this. */
  readonly pace: { readonly threads: number };
  ask(
    program: Program,
    example?: string,
    keepsNames?: boolean,
  ): Promise<{ source: string } | { reason: string }>;
  close(): void;
}

export function openImprover(run: Run, address: string, options: AskingOptions): Improver {
  const { model = "default", concurrency = 2 } = options;
  const endpoint = endpointAt(address, options.apiKey ?? process.env[KEY_VARIABLE]);
  const client = new ChatClient(endpoint, chatSettings({ ...options, endpoint: address, model }));
  if (exposesKey(endpoint)) run.warn(`${endpoint.shown} is not https, so the key travels unencrypted.`);
  return {
    model: options.model,
    pace: { threads: concurrency - 1 },
    async ask(program, example, keepsNames = false) {
      const reply = await client.ask(improvingPrompt(program, example, keepsNames));
      if (reply.ending === "failed") return { reason: reply.reason };
      const found = await codeIn(reply, program.language, loadWasm);
      return "cause" in found ? { reason: REASONS[found.cause] } : found;
    },
    close: () => client.close(),
  };
}
