import { setTimeout as sleep } from "node:timers/promises";
import type { RequestError, RetryObject } from "got";
import { InputError } from "../../core/errors.ts";
import { parseJson } from "../../core/json.ts";
import { formatSize } from "../../core/limits.ts";
import { Unavailable } from "./unavailable.ts";

export interface HttpSettings {
  /** For one whole request and its response, so that a trickle of bytes cannot hold it open. */
  readonly timeoutMs: number;
  /** In bytes, after decompression. */
  readonly maxReplySize: number;
  readonly retries: number;
  /** Is told of each long wait. */
  readonly onWait?: (notice: string) => void;
}

/** How a client treats one server, and how its messages speak of it. */
export interface HttpServer {
  /** Its address without any secret. */
  readonly shown: string;
  /** Such as "the API". */
  readonly noun: string;
  readonly headers: Readonly<Record<string, string>>;
  /** The pause between a response and the next request. */
  readonly gapMs: number;
  /** If the server asks for a longer wait, the run stops. */
  readonly longestWaitMs: number;
  readonly wayOut: { readonly unreachable: string; readonly failing: string; readonly oversized?: string };
}

export interface HttpRequest {
  readonly url: URL;
  /** A request with a body is a POST, and any other is a GET. */
  readonly json?: object;
  /** Requests with the same subject may all fail without that counting against the server. */
  readonly subject?: string;
  readonly signal?: AbortSignal;
}

export interface HttpResponse {
  readonly status: number;
  readonly url: URL;
  /** Node gives only `set-cookie` as a list, and nothing reads that header. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: string;
  /** Undefined if the body is not JSON. */
  readonly json: unknown;
}

/** Thrown to have a request sent again. The message continues a sentence that starts with "The server". */
export class TemporaryFailure extends Error {
  readonly code: string = "ETEMPORARY";
}

/** Beside those that `got` retries by default. The last is that of a compressed body that was cut short. */
const MORE_RETRIED_CODES = ["ETEMPORARY", "EHOSTUNREACH", "ECONNABORTED", "Z_BUF_ERROR"];
const CONNECT_MS = 10_000;
const LONGEST_BACK_OFF_MS = 60_000;
const NOTICEABLE_WAIT_MS = 10_000;
/** When this many subjects in a row use up their retries, the server is at fault. */
const MOST_FAILING_SUBJECTS = 8;

function duration(ms: number): string {
  return ms > 100_000 ? `${Math.ceil(ms / 60_000)} minutes` : `${Math.ceil(ms / 1000)} s`;
}

/**
 * Sends requests to one server with `got`, which retries them. It follows no redirect, so that a key goes nowhere
 * else. `fetch` would not do: it gives up after five minutes, and a language model on a CPU can take longer.
 */
export class HttpClient {
  /** Whether any request has succeeded. From then on, a server that cannot be reached is tried again. */
  hasWorked: boolean = false;
  private readonly server: HttpServer;
  private readonly settings: HttpSettings;
  private readonly failingSubjects = new Set<unknown>();
  private pausedUntil: number = 0;

  constructor(server: HttpServer, settings: HttpSettings) {
    this.server = server;
    this.settings = settings;
  }

  /**
   * Returns what `read` makes of the response. Throws `Unavailable` if this request failed, and an `InputError`
   * if every other would fail too. The errors of `got` hold the headers, so none of them is passed on.
   */
  async send<T>(request: HttpRequest, read: (response: HttpResponse, retries: number) => T): Promise<T> {
    const { url, json, subject = request, signal } = request;
    const { got } = await import("got");
    let result: T | undefined;
    let retryAt = 0;
    const pending = got(url, {
      method: json ? "POST" : "GET",
      json,
      signal,
      headers: { "user-agent": "ductus", ...this.server.headers },
      followRedirect: false,
      throwHttpErrors: false,
      // Each request has its own connection, so that a failure to connect differs from a dropped connection.
      agent: { http: false, https: false },
      timeout: { connect: CONNECT_MS, secureConnect: CONNECT_MS, request: this.settings.timeoutMs },
      retry: {
        limit: this.settings.retries,
        methods: ["GET", "POST"],
        statusCodes: [],
        errorCodes: [...got.defaults.options.retry.errorCodes!, ...MORE_RETRIED_CODES],
        maxRetryAfter: Number.POSITIVE_INFINITY,
        backoffLimit: LONGEST_BACK_OFF_MS,
        // The wait itself is in `beforeRequest`, since `Retry-After` must also hold back other requests.
        calculateDelay: (retry) => {
          retryAt = Date.now() + retry.computedValue;
          return this.shouldRetry(retry, url) ? 1 : 0;
        },
      },
      hooks: {
        beforeRequest: [() => this.waitUntil(retryAt, signal)],
        afterResponse: [
          (response) => {
            const { statusCode: status, headers, rawBody, retryCount } = response;
            if (rawBody.length > this.settings.maxReplySize) throw this.oversized();
            const body = rawBody.toString();
            this.pause(this.server.gapMs);
            result = read({ status, url, headers, body, json: parseJson(body) } as HttpResponse, retryCount);
            return response;
          },
        ],
      },
    });
    pending.on("downloadProgress", ({ transferred }) => {
      if (transferred > this.settings.maxReplySize) pending.cancel();
    });
    try {
      await pending;
      return result as T;
    } catch (error) {
      signal?.throwIfAborted();
      throw pending.isCanceled ? this.oversized() : this.explain(error as RequestError, url, subject);
    }
  }

  /** Holds back every request for this long. */
  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
  }

  noteSuccess(): void {
    this.hasWorked = true;
    this.failingSubjects.clear();
  }

  /** An error that stops the run. */
  refusal(reason: string, wayOut: string): InputError {
    return new InputError([`${this.server.shown} ${reason}.`, wayOut]);
  }

  private shouldRetry({ error, retryAfter = 0, computedValue }: RetryObject, url: URL): boolean {
    if (error.cause instanceof TemporaryFailure && retryAfter > 0) {
      if (retryAfter > this.server.longestWaitMs)
        throw this.refusal(
          `${error.message} and asks for a wait of ${duration(retryAfter)}`,
          "Try again then.",
        );
      this.pause(retryAfter);
    }
    return computedValue > 0 && (this.hasWorked || hasConnected(error, url));
  }

  private async waitUntil(time: number, signal: AbortSignal | undefined): Promise<void> {
    const left = (): number => Math.max(time, this.pausedUntil) - Date.now();
    if (left() > this.server.longestWaitMs)
      throw this.refusal(`asks for a wait of ${duration(left())}`, "Try again then.");
    if (left() > NOTICEABLE_WAIT_MS)
      this.settings.onWait?.(
        `Waiting ${duration(left())} for ${this.server.shown}. If you stop, the same command goes on from here.`,
      );
    while (left() > 0) await sleep(left(), undefined, { signal });
  }

  private oversized(): Unavailable {
    const { noun, wayOut } = this.server;
    const reason = `${noun} sent over ${formatSize(this.settings.maxReplySize)}`;
    return new Unavailable(wayOut.oversized ? `${reason}; ${wayOut.oversized}` : reason);
  }

  private explain(error: RequestError, url: URL, subject: unknown): Error {
    const { cause, code } = error;
    const { noun, wayOut } = this.server;
    const keepsFailing = (reason: string): Error =>
      this.refusal(`keeps failing: it ${reason}`, wayOut.failing);
    // With this code, `got` wraps what a hook threw.
    if (code === "ERR_GOT_REQUEST_ERROR" && cause instanceof Error) return cause;
    if (!hasConnected(error, url)) {
      const reason = `cannot be reached (${code})`;
      return this.hasWorked ? keepsFailing(reason) : this.refusal(reason, wayOut.unreachable);
    }
    let reason = `dropped the connection (${code})`;
    if (cause instanceof TemporaryFailure) reason = cause.message;
    else if (code === "ETIMEDOUT")
      reason = `took over ${this.settings.timeoutMs / 1000} s; raise the limit with --timeout`;
    if (this.failingSubjects.add(subject).size >= MOST_FAILING_SUBJECTS) return keepsFailing(reason);
    return new Unavailable(`${noun} ${reason}`, { mayPass: true });
  }
}

function hasConnected({ timings }: RequestError, { protocol }: URL): boolean {
  return timings?.[protocol === "https:" ? "secureConnect" : "connect"] !== undefined;
}
