import { z } from "zod";
import { InputError } from "../../../core/errors.ts";
import { type Api, apiRoot } from "../../../platform/http/api.ts";

const PUBLIC_API = "https://api.github.com/";
const TOKEN_VARIABLE = "DUCTUS_GITHUB_TOKEN";
/** Keeps under the secondary limit of 900 requests a minute. */
const GAP_MS = 70;
const SECONDARY_WAIT_MS = 60_000;

const errorSchema = z.union([
  z.object({ message: z.string() }).transform(({ message }) => message),
  z
    .object({ errors: z.array(z.object({ type: z.string().optional(), message: z.string() })) })
    .transform(({ errors }) =>
      errors.map(({ type, message }) => (type ? `${type}: ${message}` : message)).join("; "),
    ),
]);

function errorMessageIn(json: unknown): string | undefined {
  return errorSchema.safeParse(json).data;
}

/** GraphQL refuses with HTTP 200, and REST with 403 or 429. */
const rateLimitIn: Api["rateLimitIn"] = ({ status, headers, json }, retries) => {
  const refused =
    status === 429 ||
    (status === 403 && headers["retry-after"] !== undefined) ||
    /\brate[ _]limit/i.test(errorMessageIn(json) ?? "");
  // This uses the server's clock, which ours may not match. That clock counts whole seconds.
  const now = Date.parse(headers.date ?? "") || Date.now();
  const untilReset = 1000 * Number(headers["x-ratelimit-reset"]) - now + 1000;
  if (headers["x-ratelimit-remaining"] === "0" && !Number.isNaN(untilReset))
    return { waitMs: untilReset, refused };
  if (!refused) return undefined;
  // The client already waits for as long as `Retry-After` says.
  return { waitMs: Number(headers["retry-after"]) > 0 ? 0 : SECONDARY_WAIT_MS * 2 ** retries, refused };
};

/** `GITHUB_TOKEN` is set for other tools too, so it goes to GitHub itself and to no other endpoint. */
export function githubTokenFor(root: URL, given: string | undefined, env: NodeJS.ProcessEnv): string {
  const token = (given || env[TOKEN_VARIABLE] || (root.href === PUBLIC_API && env.GITHUB_TOKEN) || "").trim();
  if (token === "") {
    throw new InputError(
      `GitHub serves blame only to those who have a token.\nPut one in ${TOKEN_VARIABLE}, or clone the repositories and use "ductus collect git".`,
    );
  }
  if (/[^!-~]/.test(token)) {
    throw new InputError(
      `The token holds a space or a character that no token has.\nSet ${TOKEN_VARIABLE} to the token alone.`,
    );
  }
  return token;
}

export function githubAt(address: string = PUBLIC_API, givenToken?: string): Api {
  const root = apiRoot(address, "https://github.example.edu/api/v3");
  const token = githubTokenFor(root, givenToken, process.env);
  return {
    root,
    headers: {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${token}`,
      "x-github-api-version": "2022-11-28",
    },
    secrets: [token],
    gapMs: GAP_MS,
    rateLimitIn,
    errorMessageIn,
    unauthorised: `Check the token in ${TOKEN_VARIABLE}, and that it has not expired.`,
  };
}
