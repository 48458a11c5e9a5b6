import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context, MiddlewareHandler } from "hono";
import { refusal } from "../refusal.ts";
import { RateLimit } from "./rate.ts";
import { carries } from "./token.ts";

/** A page loads several files at once, and a class behind one address may all open it together. */
const FILES_TO_A_REQUEST = 10;

function spend(limit: RateLimit, context: Context): void {
  if (limit.admits(getConnInfo(context).remote.address ?? "")) return;
  context.header("Retry-After", "1");
  throw refusal(
    429,
    `More than ${limit.perSecond} requests a second came from this address.`,
    "Wait a moment, or start the server with a higher --rate-limit.",
  );
}

/** Lets into the API only those who have the token, and nobody anywhere faster than the limit. */
export function admit(token: string, perSecond: number): MiddlewareHandler {
  // Behind a proxy everyone has one address, and strangers must not use up the share of those with the token.
  const [withToken, withoutToken] = [new RateLimit(perSecond), new RateLimit(perSecond)];
  const files = new RateLimit(FILES_TO_A_REQUEST * perSecond);
  return (context, next) => {
    if (!/^\/api(\/|$)/.test(context.req.path)) {
      spend(files, context);
      return next();
    }
    const hasToken = carries(context.req, token);
    spend(hasToken ? withToken : withoutToken, context);
    if (hasToken) return next();
    context.header("WWW-Authenticate", "Bearer");
    throw refusal(
      401,
      "The token is missing or wrong.",
      'Open the link that "ductus serve" printed, or send its token as "Authorization: Bearer TOKEN".',
    );
  };
}
