import type { ZodType } from "zod";
import { InputError } from "../../core/errors.ts";
import { HttpClient, type HttpResponse, type HttpSettings, TemporaryFailure } from "./client.ts";
import { quoted } from "./secrets.ts";
import { Unavailable } from "./unavailable.ts";

/** The rules of one JSON API. */
export interface Api {
  /** Requests go to its origin and to no other. */
  readonly root: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly secrets: readonly string[];
  /** The pause between a response and the next request. */
  readonly gapMs: number;
  /** How long to wait after this response, and whether the rate limit refused the request. */
  rateLimitIn(response: HttpResponse, retries: number): { waitMs: number; refused: boolean } | undefined;
  errorMessageIn(json: unknown): string | undefined;
  /** What the user should do about HTTP 401. */
  readonly unauthorised: string;
}

/** GitHub's limits last an hour. */
const LONGEST_WAIT_MS: number = 65 * 60_000;
const MOST_REDIRECTS = 5;

/** The address of an API, ending in a slash. An error never quotes it, as a malformed one may hold a password. */
export function apiRoot(address: string, example: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || /[@?#]/.test(url.href)) {
    throw new InputError(
      `--endpoint is not an http or https address without a login or query.\nGive one such as ${example}.`,
    );
  }
  return new URL(url.href.replace(/\/*$/, "/"));
}

/** Calls a JSON API, one request at a time. A failure that every request would meet is an `InputError`. */
export class ApiClient {
  private readonly api: Api;
  private readonly retries: number;
  private readonly http: HttpClient;

  constructor(api: Api, settings: HttpSettings) {
    const { root, headers, gapMs } = api;
    const wayOut = { unreachable: "Check the network and --endpoint.", failing: "Try again later." };
    this.api = api;
    this.retries = settings.retries;
    this.http = new HttpClient(
      { shown: root.href, noun: "the API", headers, gapMs, longestWaitMs: LONGEST_WAIT_MS, wayOut },
      settings,
    );
  }

  /** Returns a success, or a refusal that a retry would not change. `address` may be one that the API gave. */
  async ask(address: string, json?: object, from: URL = this.api.root): Promise<HttpResponse> {
    let url = this.sameOrigin(address, from);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const response = await this.http.send({ url, json }, (each, retries) => this.check(each, retries));
      if (response.status < 300 || response.status >= 400) return response;
      url = this.sameOrigin(response.headers.location ?? "", url);
    }
    throw this.http.refusal("redirects without end", "Check --endpoint.");
  }

  /** The content of a successful response. */
  read<T>(response: HttpResponse, schema: ZodType<T>): T {
    const parsed = schema.safeParse(response.json);
    if (response.status < 300 && parsed.success) return parsed.data;
    throw new Unavailable(`the API ${this.describe(response)}`, { mayPass: true });
  }

  private describe({ status, json }: HttpResponse): string {
    const words = quoted(this.api.errorMessageIn(json) ?? "", this.api.secrets);
    return status < 300 ? `did not send what was asked for${words}` : `answered HTTP ${status}${words}`;
  }

  /** The error does not show the other address: the server chose it, and could have put the token in it. */
  private sameOrigin(address: string, from: URL): URL {
    const url = URL.canParse(address, from.href) ? new URL(address, from) : undefined;
    if (url?.origin === this.api.root.origin) return url;
    throw this.http.refusal("points to another host, where ductus does not follow", "Check --endpoint.");
  }

  private check(response: HttpResponse, retries: number): HttpResponse {
    const { api, http } = this;
    const { status, json } = response;
    const limit = api.rateLimitIn(response, retries);
    http.pause(limit?.waitMs ?? 0);
    if (limit?.refused) {
      if (retries < this.retries) throw new TemporaryFailure("is at its rate limit");
      throw http.refusal("keeps refusing requests for its rate limit", "Try again later.");
    }
    // The body is not quoted, because servers echo the token here in forms that cannot be recognised.
    if (status === 401) throw http.refusal("refused access (HTTP 401)", api.unauthorised);
    if (status === 408 || status >= 500) throw new TemporaryFailure(this.describe(response));
    if (json === undefined && status !== 414 && (status < 300 || status >= 400)) {
      const reason = `answered HTTP ${status} with something other than JSON`;
      if (http.hasWorked) throw new TemporaryFailure(reason);
      throw http.refusal(reason, "Check --endpoint, and whether the service is open to programs just now.");
    }
    http.noteSuccess();
    return response;
  }
}
