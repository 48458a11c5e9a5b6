import { isIP } from "node:net";
import { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import type { Address } from "./address.ts";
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

/** What went wrong with Redis, as a refusal. Its own errors carry the command that failed, login included. */
export function troubleWith({ shown, password }: Address, error: unknown): InputError {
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

const hungUp = new WeakSet<Redis>();

/** Also stops its duplicates from trying again, as BullMQ can reopen one just after it has been closed. */
export function hangUp(redis: Redis): void {
  hungUp.add(redis);
  redis.disconnect();
}

/** Refuses unless the first try works. From then on it reconnects, and commands wait, for as long as it takes. */
export async function connect(address: Address, timing: Timing): Promise<Redis> {
  const { host, port, db, username, password, secure } = address;
  const redis: Redis = new Redis({
    ...{ host, port, db, username, password },
    // Node names no server unless told to, and hosted Redis services are routed by that name.
    ...(secure && { tls: { servername: isIP(host) ? undefined : host } }),
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    retryStrategy: () => (hungUp.has(redis) ? null : RECONNECT_MS),
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      // The listener stays, as ioredis prints the errors that nobody hears.
      redis.on("error", reject);
      const silence = new Error(`no answer in ${inSeconds(timing, "firstWait")}`);
      timer = setTimeout(reject, timing.firstWait * timing.pulseMs, silence);
      redis.connect().then(resolve, reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    throw troubleWith(address, error);
  } finally {
    clearTimeout(timer);
  }
}

/** Sends commands as one, and throws the first error. */
export async function atomically(redis: Redis, commands: (string | number | Buffer)[][]): Promise<void> {
  const results = await redis
    .multi(commands)
    .exec()
    .catch((error) => Promise.reject(error.previousErrors?.[0] ?? error));
  for (const [error] of results ?? []) if (error) throw error;
}

/** Leaving must not wait for a Redis that has gone. What is left undone expires. */
export async function briefly(redis: Redis, work: () => Promise<unknown>): Promise<void> {
  if (redis.status !== "ready") return;
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, 3000);
  });
  await Promise.race([work().catch(() => {}), late]);
  clearTimeout(timer);
}
