import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

/** A POST if it has `json`, and otherwise a GET. */
export interface Question {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly json?: object;
}

export interface Answer {
  readonly kind: "answer";
  readonly status: number;
  /** Node gives only `set-cookie` as a list, and nothing reads that. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly body: string;
}

/** What came of one request. */
export type Exchange =
  | Answer
  | { readonly kind: "oversized" | "timed-out" }
  | { readonly kind: "unreachable" | "dropped"; readonly code: string };

export interface Bounds {
  /** For the whole exchange, so that a trickle of bytes cannot hold it open. */
  readonly timeoutMs: number;
  readonly maxReplySize: number;
}

const CONNECT_MS = 10_000;

/** Nothing, for a body that is not JSON. */
export function jsonIn(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/**
 * Follows no redirect, so the key goes nowhere else. `fetch` would not do: it gives up after five minutes
 * whatever it is told, and a model on a CPU can take longer.
 */
export async function send(
  { url, headers, json }: Question,
  { timeoutMs, maxReplySize }: Bounds,
  signal?: AbortSignal,
): Promise<Exchange> {
  const secure = url.protocol === "https:";
  const request = (secure ? https : http).request(url, {
    method: json ? "POST" : "GET",
    headers: {
      ...(json && { "content-type": "application/json" }),
      "user-agent": "ductus",
      ...headers,
    },
    // A connection for each request, so that failing to connect is told from being dropped.
    agent: false,
    signal,
  });
  let connected = false;
  let late = false;
  const giveUp = (): void => {
    late = true;
    request.destroy();
  };
  const timers = [setTimeout(giveUp, CONNECT_MS), setTimeout(giveUp, timeoutMs)];
  request.on("socket", (socket) =>
    socket.once(secure ? "secureConnect" : "connect", () => {
      connected = true;
      clearTimeout(timers[0]);
    }),
  );
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      request
        .on("response", resolve)
        .on("error", reject)
        .end(json && JSON.stringify(json)),
    );
    const chunks: Buffer[] = [];
    let size = 0;
    const isPacked = response.headers["content-encoding"] === "gzip";
    for await (const chunk of isPacked ? pipeline(response, createGunzip(), () => {}) : response) {
      size += chunk.length;
      if (size > maxReplySize) return { kind: "oversized" };
      chunks.push(chunk);
    }
    const body = Buffer.concat(chunks).toString();
    return {
      kind: "answer",
      status: response.statusCode!,
      headers: response.headers as Answer["headers"],
      body,
    };
  } catch (error) {
    signal?.throwIfAborted();
    const code = late ? "ETIMEDOUT" : ((error as NodeJS.ErrnoException).code ?? "no cause given");
    if (!connected) return { kind: "unreachable", code };
    return late ? { kind: "timed-out" } : { kind: "dropped", code };
  } finally {
    for (const timer of timers) clearTimeout(timer);
    request.destroy();
  }
}
