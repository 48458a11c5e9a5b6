import { setMaxListeners } from "node:events";
import { HttpClient, type HttpResponse, type HttpSettings, TemporaryFailure } from "../../http/client.ts";
import { holdsSecret, quoted } from "../../http/secrets.ts";
import { orUnavailable, Unavailable } from "../../http/unavailable.ts";
import { type Completion, readCompletion, readErrorMessage } from "./completion.ts";
import { type Endpoint, KEY_VARIABLE } from "./endpoint.ts";

export interface ChatSettings extends HttpSettings {
  readonly model: string;
  /** These two are sent only where set, as some hosted models reject them. */
  readonly temperature?: number;
  readonly maxTokens?: number;
}

export type ChatReply = Completion | { readonly ending: "failed"; readonly reason: string };

const LONGEST_WAIT_MS = 600_000;
const UNSUPPORTED: RegExp =
  /unsupported|not support|unrecogni[sz]ed|unknown (?:param|field|arg)|deprecated|not (?:permitted|allowed)|instead|invalid.value/i;

function rejectsField({ status, body }: HttpResponse, field: string): boolean {
  return (status === 400 || status === 422) && body.includes(field) && UNSUPPORTED.test(body);
}

/** Asks one model at one endpoint. Several requests may be under way at once. */
export class ChatClient {
  private readonly endpoint: Endpoint;
  private readonly settings: ChatSettings;
  private readonly http: HttpClient;
  private readonly closing: AbortController = new AbortController();
  /**
   * Current OpenAI models take only the newer name, and say so. The older is tried first, since some servers reject
   * the newer and others ignore it in silence.
   */
  private limitField: "max_tokens" | "max_completion_tokens" = "max_tokens";

  constructor(endpoint: Endpoint, settings: ChatSettings) {
    const { shown, authorization } = endpoint;
    this.endpoint = endpoint;
    this.settings = settings;
    this.http = new HttpClient(
      {
        shown,
        noun: "the endpoint",
        headers: authorization ? { authorization } : {},
        gapMs: 0,
        longestWaitMs: LONGEST_WAIT_MS,
        wayOut: {
          unreachable: "Check that the server is running, and the scheme, host and port of --endpoint.",
          failing: "Check the server, then try again.",
          oversized: "raise the limit with --max-file-size",
        },
      },
      settings,
    );
    setMaxListeners(0, this.closing.signal);
  }

  /**
   * Throws an `InputError` only for a failure that every other prompt would meet too.
   * Prompts that share a `subject`, such as a task, may all fail without that counting against the endpoint.
   */
  async ask(prompt: string, subject: string = prompt): Promise<ChatReply> {
    const { endpoint, limitField } = this;
    const { model, temperature, maxTokens } = this.settings;
    const messages = [{ role: "user", content: prompt }];
    const json = { model, messages, stream: false, temperature, [limitField]: maxTokens };
    const mayRenameLimit = maxTokens !== undefined && limitField === "max_tokens";
    const outcome = await orUnavailable(
      this.http.send({ url: endpoint.url, json, subject, signal: this.closing.signal }, (response) => {
        const completion = response.status < 300 && readCompletion(response);
        if (completion) return completion;
        if (mayRenameLimit && rejectsField(response, "max_tokens") && !response.body.includes("too large"))
          return "rename-limit";
        throw this.failureIn(response);
      }),
    );
    if (outcome instanceof Unavailable) return { ending: "failed", reason: outcome.message };
    if (outcome === "rename-limit") {
      this.limitField = "max_completion_tokens";
      return this.ask(prompt, subject);
    }
    this.http.noteSuccess();
    return holdsSecret(outcome.text, endpoint.secrets)
      ? { ending: "failed", reason: "the reply holds the key or login" }
      : outcome;
  }

  /** Ends every request and wait that is under way. */
  close(): void {
    this.closing.abort();
  }

  /** Why a response holds no completion. The class of the error says whether to retry, skip the prompt or stop. */
  private failureIn(response: HttpResponse): Error {
    const { http, endpoint } = this;
    const { status, headers, body } = response;
    // Once the key has worked, 403 is how some hosts decline one prompt.
    if (status === 401 || (status === 403 && !http.hasWorked)) {
      // The body is not quoted, because servers echo the key here in forms that cannot be recognised.
      return endpoint.authorization
        ? http.refusal(
            `did not accept the key or login (HTTP ${status})`,
            `Check ${KEY_VARIABLE}, and that it may use this model.`,
          )
        : http.refusal(`wants a key (HTTP ${status})`, `Put it in the environment variable ${KEY_VARIABLE}.`);
    }
    if (status >= 300 && status < 400) {
      return http.refusal(
        `redirects (HTTP ${status}), and ductus follows no redirect`,
        "Give the final address as --endpoint.",
      );
    }
    const words = quoted(readErrorMessage(response), endpoint.secrets);
    const reason = `answered HTTP ${status}${words}`;
    if (status === 404 || status === 405) return http.refusal(reason, "Check --endpoint and --model.");
    // Asking again without the setting would give samples other than those that were asked for.
    if (!http.hasWorked && rejectsField(response, "temperature"))
      return http.refusal(reason, "Leave out --temperature, or give a value that this model takes.");
    if (
      !http.hasWorked &&
      ["max_tokens", "max_completion_tokens"].some((field) => rejectsField(response, field))
    )
      return http.refusal(reason, "Lower --max-tokens, or leave it out.");
    if (status === 402 || (status === 429 && body.includes("insufficient_quota")))
      return http.refusal(reason, "Check the account's credit.");
    if (status < 300) {
      return !http.hasWorked && headers["content-type"]?.includes("html")
        ? http.refusal(
            "answered with a web page",
            "Give the address of an OpenAI-compatible API as --endpoint.",
          )
        : new TemporaryFailure(`sent no chat completion${words}`);
    }
    const mayPass = status === 408 || status === 429 || status >= 500;
    return mayPass ? new TemporaryFailure(reason) : new Unavailable(`the endpoint ${reason}`);
  }
}
