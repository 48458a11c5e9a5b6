import { setTimeout as sleep } from "node:timers/promises";
import type { ZodType } from "zod";
import { InputError } from "../../core/errors.ts";
import { formatSize } from "../../core/limits.ts";
import { type Answer, type Bounds, type Exchange, jsonIn, send } from "./exchange.ts";
import { quoted } from "./secrets.ts";
import { Unavailable } from "./unavailable.ts";
import { backOffMs, retryAfterMs } from "./waiting.ts";

/** What one API asks of its callers. */
export interface Service {
  /** Requests go to its origin and to no other. */
  readonly root: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly secrets: readonly string[];
  /** From an answer to the next request. */
  readonly gapMs: number;
  /** How long to keep quiet after this answer, and whether it refused the request for that. */
  limitIn(answer: Answer, json: unknown, attempt: number): { waitMs: number; refused: boolean } | undefined;
  /** Its own words for an error. */
  complaintIn(json: unknown): string | undefined;
  /** What to do about HTTP 401. */
  readonly unauthorised: string;
}

export interface ServiceSettings extends Bounds {
  readonly retries: number;
  readonly onWait: (notice: string) => void;
}

export interface Reply {
  readonly status: number;
  readonly url: URL;
  readonly headers: Answer["headers"];
  readonly json: unknown;
}

/** GitHub's limits last an hour. */
const LONGEST_WAIT_MS: number = 65 * 60_000;
const NOTICEABLE_WAIT_MS = 10_000;
const MOST_REDIRECTS = 5;
/** When this many requests in a row use up their retries, the fault is not theirs. */
const HOPELESS_REQUESTS = 8;

/** The address of an API, ending in a slash. It is never quoted, as a malformed one may hold a password. */
export function serviceRoot(address: string, example: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /[@?#]/.test(url.href)) {
    throw new InputError(
      `--endpoint is not an http or https address without a login or query.\nGive one such as ${example}.`,
    );
  }
  return new URL(url.href.replace(/\/*$/, "/"));
}

/** Asks a JSON API one thing at a time. Trouble that every request would meet is an `InputError`. */
export class ServiceClient {
  private readonly service: Service;
  private readonly settings: ServiceSettings;
  private quietUntil: number = 0;
  private hasWorked: boolean = false;
  private failures: number = 0;

  constructor(service: Service, settings: ServiceSettings) {
    this.service = service;
    this.settings = settings;
  }

  /** A success, or a refusal that asking again would not change. `address` may be one that the service gave. */
  async ask(address: string, json?: object, from: URL = this.service.root): Promise<Reply> {
    let url = this.within(address, from);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const reply = await this.persist(url, json);
      if (reply.status < 300 || reply.status >= 400) return reply;
      url = this.within(reply.headers.location ?? "", url);
    }
    throw this.refusal("redirects without end", "Check --endpoint.");
  }

  /** What a successful reply holds. */
  read<T>(reply: Reply, schema: ZodType<T>): T {
    const parsed = schema.safeParse(reply.json);
    if (reply.status < 300 && parsed.success) return parsed.data;
    throw new Unavailable(`the API ${this.describe(reply)}`, { mayPass: true });
  }

  private describe({ status, json }: Pick<Reply, "status" | "json">): string {
    const words = quoted(this.service.complaintIn(json) ?? "", this.service.secrets);
    return status < 300 ? `did not send what was asked for${words}` : `answered HTTP ${status}${words}`;
  }

  /** The other address is not shown: the server chose it, and could have put the token in it. */
  private within(address: string, from: URL): URL {
    const url = URL.canParse(address, from.href) ? new URL(address, from) : undefined;
    if (url?.origin === this.service.root.origin) return url;
    throw this.refusal("points to another host, where ductus does not follow", "Check --endpoint.");
  }

  private async persist(url: URL, json: object | undefined): Promise<Reply> {
    const { service, settings } = this;
    for (let attempt = 0; ; attempt++) {
      await this.keepQuiet();
      const exchange = await send(
        { url, json, headers: { "accept-encoding": "gzip", ...service.headers } },
        settings,
      );
      this.holdOff(service.gapMs);
      const outcome = exchange.kind === "answer" ? this.judge(exchange, url, attempt) : this.mishap(exchange);
      if (typeof outcome !== "string") return outcome;
      if (attempt < settings.retries) this.holdOff(backOffMs(attempt));
      else if (exchange.kind !== "unreachable" && ++this.failures < HOPELESS_REQUESTS)
        throw new Unavailable(`the API ${outcome}`, { mayPass: true });
      else throw this.refusal(`keeps failing: it ${outcome}`, "Try again later.");
    }
  }

  /** The reply, or what is wrong with it that may pass. */
  private judge(answer: Answer, url: URL, attempt: number): Reply | string {
    const { status, headers, body } = answer;
    const json = jsonIn(body);
    const limit = this.service.limitIn(answer, json, attempt);
    this.holdOff(Math.max(limit?.waitMs ?? 0, retryAfterMs(headers["retry-after"]) ?? 0));
    if (limit?.refused) {
      if (attempt < this.settings.retries) return "is at its rate limit";
      throw this.refusal("keeps refusing requests for its rate limit", "Try again later.");
    }
    // The body is not quoted: this is where servers echo a token, in forms of their own.
    if (status === 401) throw this.refusal("refused access (HTTP 401)", this.service.unauthorised);
    if (status === 408 || status >= 500) return this.describe({ status, json });
    if (json === undefined && status !== 414 && (status < 300 || status >= 400)) {
      const reason = `answered HTTP ${status} with something other than JSON`;
      if (this.hasWorked) return reason;
      throw this.refusal(reason, "Check --endpoint, and whether the service is open to programs just now.");
    }
    [this.hasWorked, this.failures] = [true, 0];
    return { status, url, headers, json };
  }

  private mishap(exchange: Exclude<Exchange, Answer>): string {
    switch (exchange.kind) {
      case "oversized":
        throw new Unavailable(`the API sent over ${formatSize(this.settings.maxReplySize)}`);
      case "timed-out":
        return `took over ${this.settings.timeoutMs / 1000} s; raise the limit with --timeout`;
      case "dropped":
        return `dropped the connection (${exchange.code})`;
      case "unreachable": {
        const reason = `cannot be reached (${exchange.code})`;
        if (this.hasWorked) return reason;
        throw this.refusal(reason, "Check the network and --endpoint.");
      }
    }
  }

  private holdOff(ms: number): void {
    this.quietUntil = Math.max(this.quietUntil, Date.now() + ms);
  }

  private async keepQuiet(): Promise<void> {
    const waitMs = this.quietUntil - Date.now();
    const length =
      waitMs > 100_000 ? `${Math.ceil(waitMs / 60_000)} minutes` : `${Math.ceil(waitMs / 1000)} s`;
    if (waitMs > LONGEST_WAIT_MS) throw this.refusal(`asks for a wait of ${length}`, "Try again then.");
    if (waitMs > NOTICEABLE_WAIT_MS)
      this.settings.onWait(
        `Waiting ${length} for ${this.service.root}. If you stop, the same command goes on from here.`,
      );
    while (Date.now() < this.quietUntil) await sleep(this.quietUntil - Date.now());
  }

  private refusal(reason: string, wayOut: string): InputError {
    return new InputError([`${this.service.root} ${reason}.`, wayOut]);
  }
}
