import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../../core/errors.ts";
import { type Bounds, send } from "../../http/exchange.ts";
import { holdsSecret } from "../../http/secrets.ts";
import { backOffMs } from "../../http/waiting.ts";
import { type Completion, readCompletion } from "./completion.ts";
import type { Endpoint } from "./endpoint.ts";
import { refusesMaxTokens, troubleIn } from "./trouble.ts";

export interface ChatSettings extends Bounds {
  readonly model: string;
  readonly retries: number;
  /** These two are sent only where set, as some hosted models reject them. */
  readonly temperature?: number;
  readonly maxTokens?: number;
}

export type ChatReply = Completion | { readonly ending: "failed"; readonly reason: string };

/** When this many different subjects in a row use up their retries, the fault is not theirs. */
const HOPELESS_SUBJECTS = 8;

/** Asks one model at one endpoint. Several requests may be under way at once. */
export class ChatClient {
  private readonly endpoint: Endpoint;
  private readonly settings: ChatSettings;
  private readonly stopper: AbortController = new AbortController();
  private readonly failing: Set<string> = new Set();
  private hasWorked: boolean = false;
  /**
   * Current OpenAI models take only the newer name, and say so. The older is tried first, since some servers reject
   * the newer and others ignore it in silence.
   */
  private limitField: "max_tokens" | "max_completion_tokens" = "max_tokens";
  /** `Retry-After` holds for every request, not only the one that met it. */
  private quietUntil: number = 0;

  constructor(endpoint: Endpoint, settings: ChatSettings) {
    this.endpoint = endpoint;
    this.settings = settings;
    setMaxListeners(0, this.stopper.signal);
  }

  /**
   * Throws an `InputError` only for trouble that every other prompt would meet too.
   * Prompts that share a `subject`, such as a task, may all fail without that being held against the endpoint.
   */
  async ask(prompt: string, subject: string = prompt): Promise<ChatReply> {
    const { endpoint, settings } = this;
    const { model, temperature, maxTokens, retries } = settings;
    const { signal } = this.stopper;
    const messages = [{ role: "user", content: prompt }];
    const { url, authorization } = endpoint;
    for (let attempt = 0; ; attempt++) {
      while (Date.now() < this.quietUntil) await sleep(this.quietUntil - Date.now(), undefined, { signal });
      signal.throwIfAborted();
      const { limitField } = this;
      const json = { model, messages, stream: false, temperature, [limitField]: maxTokens };
      const exchange = await send(
        { url, headers: authorization ? { authorization } : {}, json },
        settings,
        signal,
      );
      const completion = exchange.kind === "answer" && exchange.status < 300 && readCompletion(exchange.body);
      if (completion) return this.accept(completion);
      if (maxTokens !== undefined && limitField === "max_tokens" && refusesMaxTokens(exchange)) {
        this.limitField = "max_completion_tokens";
        return this.ask(prompt, subject);
      }

      const trouble = troubleIn(exchange, endpoint, settings, this.hasWorked);
      const failure: ChatReply = { ending: "failed", reason: `the endpoint ${trouble.reason}` };
      if (trouble.scope === "prompt") return failure;
      if (trouble.scope === "endpoint") throw this.refusal(trouble.reason, trouble.wayOut);
      this.quietUntil = Math.max(this.quietUntil, Date.now() + (trouble.waitMs ?? 0));
      if (attempt >= retries) {
        if (exchange.kind !== "unreachable" && this.failing.add(subject).size < HOPELESS_SUBJECTS)
          return failure;
        throw this.refusal(`keeps failing: it ${trouble.reason}`, "Check the server, then try again.");
      }
      await sleep(backOffMs(attempt), undefined, { signal });
    }
  }

  /** Ends every request and wait that is under way. */
  close(): void {
    this.stopper.abort();
  }

  private accept(completion: Completion): ChatReply {
    this.hasWorked = true;
    this.failing.clear();
    return holdsSecret(completion.text, this.endpoint.secrets)
      ? { ending: "failed", reason: "the reply holds the key or login" }
      : completion;
  }

  private refusal(reason: string, wayOut: string): InputError {
    return new InputError([`${this.endpoint.shown} ${reason}.`, wayOut]);
  }
}
