import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { HonoRequest } from "hono";
import type { ServerSettings } from "../settings.ts";

/**
 * The token for --insights-only is derived from the secret, so a class's link is useless when the same secret
 * later opens everything.
 */
export function tokenFor({ token = randomBytes(24).toString("hex"), insightsOnly }: ServerSettings): string {
  return insightsOnly ? createHmac("sha256", token).update("insights").digest("hex").slice(0, 48) : token;
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

export function carries(request: HonoRequest, token: string): boolean {
  const given = /^(?:bearer|token) +(\S+)$/i.exec(request.header("authorization") ?? "")?.[1];
  return timingSafeEqual(digest(given ?? request.query("token") ?? ""), digest(token));
}
