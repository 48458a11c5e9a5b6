import type { HonoRequest, MiddlewareHandler } from "hono";
import { formatSize } from "../../core/limits.ts";
import { refusal } from "../refusal.ts";

function checkSize(bytes: number, most: number): void {
  if (bytes <= most) return;
  const cause = `The request is larger than the limit of ${formatSize(most)}.`;
  throw refusal(413, cause, "Send less at once, or send files as an upload.");
}

/** Hono's own limit needs the global `Request` replaced, which a library must not do to its host. */
async function readAhead(request: HonoRequest, most: number): Promise<void> {
  const { url, method, headers, body } = request.raw;
  if (!body) return;
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    bytes += read.value.length;
    checkSize(bytes, most);
    chunks.push(read.value);
  }
  request.raw = new Request(url, { method, headers, body: Buffer.concat(chunks) });
}

/** Limits the size and type of request bodies that are read into memory. */
export function limitJson(most: number): MiddlewareHandler {
  return async ({ req }, next) => {
    const isUnstated = req.header("transfer-encoding") !== undefined;
    const stated = Number(req.header("content-length") ?? 0);
    checkSize(stated, most);
    if ((isUnstated || stated > 0) && !/^application\/json\b/i.test(req.header("content-type") ?? ""))
      throw refusal(415, "The request is not marked as JSON.", 'Send "Content-Type: application/json".');
    if (isUnstated) await readAhead(req, most);
    await next();
  };
}
