import { unescape as percentDecoded } from "node:querystring";
import { InputError } from "../../../core/errors.ts";
import { isExposed } from "../../http/secrets.ts";

/** Only this variable is read: another service's key must not go to whatever endpoint is named. */
export const KEY_VARIABLE: string = "DUCTUS_API_KEY";

export interface Endpoint {
  /** Where chat requests go. Its query may hold a key. */
  readonly url: URL;
  /** The same address, safe to print. */
  readonly shown: string;
  readonly authorization?: string;
  /** What must never be printed or written. */
  readonly secrets: readonly string[];
}

/** A shorter value in a query is a setting, such as `v=2`. */
const SHORTEST_QUERY_SECRET = 6;

function chatPath(given: string): string {
  const path = given.replace(/\/+$/, "");
  if (path.endsWith("/chat/completions")) return path;
  return `${path}${/\/v\d+[a-z\d]*(\/|$)/.test(path) ? "" : "/v1"}/chat/completions`;
}

/** An OpenAI-compatible endpoint, from its address with or without `/v1`. */
export function endpointAt(address: string, givenKey: string = ""): Endpoint {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // The address is not quoted, as nothing tells which part of a malformed one is a password.
  if (!url || !/^https?:$/.test(url.protocol) || `${url.pathname}${url.hash}`.includes("@")) {
    throw new InputError(
      "--endpoint is not an http or https address.\nGive one such as http://localhost:8080/v1, with any password in it percent-encoded.",
    );
  }
  const key = givenKey.trim();
  if (/[^!-~]/.test(key)) {
    throw new InputError(
      `${KEY_VARIABLE} holds a space or a character that no key has.\nSet it to the key alone.`,
    );
  }
  const login = [url.username, url.password].map((part) => percentDecoded(part));
  const basic = login.some(Boolean) ? Buffer.from(login.join(":")).toString("base64") : "";
  if (key && basic) {
    throw new InputError(`--endpoint holds a login, and ${KEY_VARIABLE} is set too.\nGive only one of them.`);
  }
  const inQuery = [...url.searchParams.values()].filter(({ length }) => length >= SHORTEST_QUERY_SECRET);
  const path = chatPath(url.pathname);
  return {
    url: new URL(`${url.origin}${path}${url.search}`),
    shown: `${url.origin}${path}`,
    authorization: key ? `Bearer ${key}` : basic ? `Basic ${basic}` : undefined,
    secrets: [key, basic, ...login, ...inQuery].filter(Boolean),
  };
}

/** Whether a key or login would cross a network unencrypted. */
export function exposesKey({ url, authorization }: Endpoint): boolean {
  return authorization !== undefined && isExposed(url);
}
