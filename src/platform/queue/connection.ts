import { isIP } from "node:net";
import { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import type { RedisAddress } from "./address.ts";
import { inSeconds, type Timing } from "./timing.ts";

const RECONNECT_MS = 500;

const WAYS_OUT: readonly (readonly [cause: RegExp, wayOut: string])[] = [
  [/NOAUTH|WRONGPASS|AUTH/, "Give its password in DUCTUS_QUEUE_PASSWORD, and any user name in the address."],
  [/NOPERM/, 'Allow this user the keys and channels that start with "ductus:".'],
  [/^OOM/, "Raise its maxmemory, or leave out --queue."],
  [/DB index/, "Give a lower database number."],
  [/certificate/i, "To trust your own authority, name its certificate in NODE_EXTRA_CA_CERTS."],
  [/Protocol error|ECONNRESET|SSL routines/, "Check the port, and whether it needs redis:// or rediss://."],
];

/**
 * Turns an error of Redis into one for the user. The original holds the command that failed, which may be the login.
 */
export function redisError({ shown, password }: RedisAddress, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  // A server that does not know a command quotes its arguments.
  const cause = (message || code || "").replace(/, with args.*/s, "").replace(/\.$/, "");
  return new InputError([
    `Cannot use the queue at ${shown}: ${password && cause.includes(password) ? "it refused" : cause}.`,
    WAYS_OUT.find(([pattern]) => pattern.test(cause))?.[1] ??
      "Check that Redis is running there, and that this machine can reach it.",
  ]);
}

const disconnected = new WeakSet<Redis>();

/** Also stops its duplicates from trying again, as BullMQ can reopen one just after it has been closed. */
export function disconnect(redis: Redis): void {
  disconnected.add(redis);
  redis.disconnect();
}

/** Throws unless the first attempt works. After that it reconnects without limit, and commands wait until it does. */
export async function connect(address: RedisAddress, timing: Timing): Promise<Redis> {
  const { host, port, db, username, password, secure } = address;
  const redis: Redis = new Redis({
    ...{ host, port, db, username, password },
    // Node names no server unless told to, and hosted Redis services are routed by that name.
    ...(secure && { tls: { servername: isIP(host) ? undefined : host } }),
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    retryStrategy: () => (disconnected.has(redis) ? null : RECONNECT_MS),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      // The listener is never removed, because ioredis prints errors that have no listener.
      redis.on("error", reject);
      const silence = new Error(`no answer in ${inSeconds(timing, "firstWait")}`);
      timer = setTimeout(reject, timing.firstWait * timing.tickMs, silence);
      redis.connect().then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw redisError(address, error);
  } finally {
    clearTimeout(timer);
  }
}

/** Sends the commands in one transaction, and throws the first error. */
export async function atomically(redis: Redis, commands: (string | number | Buffer)[][]): Promise<void> {
  const results = await redis
    .multi(commands)
    .exec()
    .catch((error) => Promise.reject(error.previousErrors?.[0] ?? error));
  for (const [error] of results ?? []) if (error) throw error;
}

/** Cleans up without waiting long for a Redis that has gone. Whatever is left behind expires. */
export async function bestEffort(redis: Redis, work: () => Promise<unknown>): Promise<void> {
  if (redis.status !== "ready") return;
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, 3000);
  });
  await Promise.race([work().catch(() => {}), late]);
  clearTimeout(timer);
}
