import { formatSize } from "../../../core/limits.ts";
import type { Answer, Bounds, Exchange } from "../../http/exchange.ts";
import { quoted } from "../../http/secrets.ts";
import { retryAfterMs } from "../../http/waiting.ts";
import { readComplaint } from "./completion.ts";
import { type Endpoint, KEY_VARIABLE } from "./endpoint.ts";

/** Why a request gave no completion. It may pass, belong to this prompt alone, or hold for every prompt. */
export type Trouble =
  | { readonly scope: "passing"; readonly reason: string; readonly waitMs?: number }
  | { readonly scope: "prompt"; readonly reason: string }
  | { readonly scope: "endpoint"; readonly reason: string; readonly wayOut: string };

const LONGEST_WAIT_MS = 600_000;

const UNSUPPORTED: RegExp =
  /unsupported|not support|unrecogni[sz]ed|unknown (?:param|field|arg)|deprecated|not (?:permitted|allowed)|instead|invalid.value/i;

function refuses({ status, body }: Answer, field: string): boolean {
  return (status === 400 || status === 422) && body.includes(field) && UNSUPPORTED.test(body);
}

/** Whether the model wants the limit on a reply as `max_completion_tokens`. */
export function refusesMaxTokens(exchange: Exchange): boolean {
  return (
    exchange.kind === "answer" && refuses(exchange, "max_tokens") && !exchange.body.includes("too large")
  );
}

function inAnswer(answer: Answer, endpoint: Endpoint, hasWorked: boolean): Trouble {
  const { status, headers, body } = answer;
  const stop = (reason: string, wayOut: string): Trouble => ({ scope: "endpoint", reason, wayOut });
  // Once the key has worked, 403 is how some hosts decline one prompt.
  if (status === 401 || (status === 403 && !hasWorked)) {
    // The body is not quoted: this is where servers echo a key, in forms of their own.
    return endpoint.authorization
      ? stop(
          `did not accept the key or login (HTTP ${status})`,
          `Check ${KEY_VARIABLE}, and that it may use this model.`,
        )
      : stop(`wants a key (HTTP ${status})`, `Put it in the environment variable ${KEY_VARIABLE}.`);
  }
  if (status >= 300 && status < 400) {
    return stop(
      `redirects (HTTP ${status}), and ductus follows no redirect`,
      "Give the final address as --endpoint.",
    );
  }
  const reason = `answered HTTP ${status}${quoted(readComplaint(body), endpoint.secrets)}`;
  if (status === 404 || status === 405) return stop(reason, "Check --endpoint and --model.");
  // Asking again without the setting would give samples other than those that were asked for.
  if (!hasWorked && refuses(answer, "temperature"))
    return stop(reason, "Leave out --temperature, or give a value that this model takes.");
  if (!hasWorked && ["max_tokens", "max_completion_tokens"].some((field) => refuses(answer, field)))
    return stop(reason, "Lower --max-tokens, or leave it out.");
  if (status === 402 || (status === 429 && body.includes("insufficient_quota"))) {
    return stop(reason, "Check the account's credit.");
  }
  if (status < 300) {
    return !hasWorked && headers["content-type"]?.includes("html")
      ? stop("answered with a web page", "Give the address of an OpenAI-compatible API as --endpoint.")
      : {
          scope: "passing",
          reason: `sent no chat completion${quoted(readComplaint(body), endpoint.secrets)}`,
        };
  }
  if (status !== 408 && status !== 429 && status < 500) return { scope: "prompt", reason };
  const waitMs = retryAfterMs(headers["retry-after"]);
  return waitMs !== undefined && waitMs > LONGEST_WAIT_MS
    ? stop(`${reason} and asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes`, "Try again then.")
    : { scope: "passing", reason, waitMs };
}

/** Each reason reads on from "the endpoint". One that `hasWorked` in this run is given more patience. */
export function troubleIn(
  exchange: Exchange,
  endpoint: Endpoint,
  bounds: Bounds,
  hasWorked: boolean,
): Trouble {
  switch (exchange.kind) {
    case "answer":
      return inAnswer(exchange, endpoint, hasWorked);
    case "oversized":
      return {
        scope: "prompt",
        reason: `sent over ${formatSize(bounds.maxReplySize)}; raise the limit with --max-file-size`,
      };
    case "timed-out":
      return {
        scope: "passing",
        reason: `took over ${bounds.timeoutMs / 1000} s; raise the limit with --timeout`,
      };
    case "dropped":
      return { scope: "passing", reason: `dropped the connection (${exchange.code})` };
    case "unreachable": {
      const reason = `cannot be reached (${exchange.code})`;
      const wayOut = "Check that the server is running, and the scheme, host and port of --endpoint.";
      return hasWorked ? { scope: "passing", reason } : { scope: "endpoint", reason, wayOut };
    }
  }
}
