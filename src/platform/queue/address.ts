import { InputError } from "../../core/errors.ts";

/** Where a Redis is, and how to log in. Only `shown` may be printed. */
export interface RedisAddress {
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly secure: boolean;
  readonly username?: string;
  readonly password?: string;
}

const DEFAULT_PORT = 6379;

/**
 * Removes the login from any Redis address in a text. A password may hold any character, so everything up to the last
 * "@" is removed.
 */
export function withoutQueueLogin(text: string): string {
  return text.replace(/(rediss?:\/+)(?:.*@)?([^\s'?]*)(?:\?[^\s']*)?/gis, "$1$2");
}

function read(text: string): RedisAddress | undefined {
  const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text.trim());
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d{0,5})?$/.test(pathname) || search || hash) return;
  return {
    shown: `${protocol}//${hostname}:${port || DEFAULT_PORT}${pathname.replace(/\/$/, "")}`,
    host: hostname.replace(/^\[|\]$/g, ""),
    port: Number(port || DEFAULT_PORT),
    db: Number(pathname.slice(1)),
    secure: protocol === "rediss:",
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || process.env.DUCTUS_QUEUE_PASSWORD || undefined,
  };
}

/** The error never quotes the text, because a password cannot be found in an address that is not understood. */
export function parseAddress(text: string): RedisAddress {
  try {
    const address = read(text);
    if (address) return address;
  } catch {
    // The error is thrown below.
  }
  throw new InputError([
    "--queue: that is not the address of a Redis.",
    "Give redis://HOST[:PORT][/DATABASE], or rediss:// for TLS. Put a password in DUCTUS_QUEUE_PASSWORD, or percent-encode it in the address.",
  ]);
}
