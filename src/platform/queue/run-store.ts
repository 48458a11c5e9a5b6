import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { Redis } from "ioredis";
import { spans } from "../../core/lists.ts";
import { shared } from "../../core/runtime.ts";
import { Semaphore } from "../threads/semaphore.ts";
import { atomically } from "./connection.ts";
import type { Timing } from "./timing.ts";

/** Refers to some bytes in a `RunStore`. */
export interface BlobRef {
  readonly id: string;
  readonly bytes: number;
}

/** Redis no longer has something, or the run is over. The client sends the task again if it still wants it. */
export class MissingData extends Error {}

/** Far below the 512 MB that Redis allows a value, so that a heartbeat never waits long behind one piece. */
const PIECE_BYTES = 2 ** 20;
const PIECES_IN_FLIGHT = 8;
const CIPHER = "aes-256-gcm";
const [KEY_BYTES, NONCE_BYTES, TAG_BYTES] = [32, 12, 16];

export function randomId(): string {
  return randomBytes(12).toString("hex");
}

function piecesOf({ id, bytes }: BlobRef): { field: string; start: number; end: number }[] {
  return spans(bytes, PIECE_BYTES).map(([start, end], place) => ({ field: `${id}:${place}`, start, end }));
}

/**
 * All that one run keeps in Redis: one hash, encrypted, which expires. The key is stored nowhere. It is the end of
 * the name of the channel that the client listens on, which Redis holds only in memory and only while the client
 * is connected. So neither a snapshot nor what a killed client leaves can be read.
 */
export class RunStore {
  readonly run: string;
  readonly channel: string;
  private readonly redis: Redis;
  private readonly name: string;
  private readonly key: Buffer;
  private readonly expiryMs: number;
  private readonly traffic = new Semaphore(PIECES_IN_FLIGHT);
  private isDestroyed: boolean = false;

  constructor(redis: Redis, timing: Timing, run: string = randomId(), key: Buffer = randomBytes(KEY_BYTES)) {
    this.redis = redis;
    this.run = run;
    this.key = key;
    this.name = `ductus:run:${run}`;
    this.channel = `${this.name}:${key.toString("hex")}`;
    this.expiryMs = timing.expiry * timing.tickMs;
  }

  /** Finds the store of a run, if its client is still connected. */
  static async find(redis: Redis, timing: Timing, run: string): Promise<RunStore | undefined> {
    const [channel] = (await redis.pubsub("CHANNELS", `ductus:run:${run}:*`)) as string[];
    if (channel) return new RunStore(redis, timing, run, Buffer.from(channel.slice(-2 * KEY_BYTES), "hex"));
  }

  /** The id is a hash of the content. The hash is keyed, so nobody can check a guess at a file against it. */
  refOf(content: Uint8Array): BlobRef {
    const hash = createHmac("sha256", this.key);
    for (const [start, end] of spans(content.length, PIECE_BYTES)) hash.update(content.subarray(start, end));
    return { id: hash.digest("base64url"), bytes: content.length };
  }

  async put(ref: BlobRef, content: Uint8Array, { onlyMissing = false } = {}): Promise<void> {
    await Promise.all(
      piecesOf(ref).map(({ field, start, end }) =>
        this.traffic.run(async () => {
          if (!(onlyMissing && (await this.has(field))))
            await this.write(field, content.subarray(start, end));
        }),
      ),
    );
  }

  /** Reads into memory that threads can share. */
  async get(ref: BlobRef): Promise<Uint8Array> {
    const content = shared(Uint8Array, ref.bytes);
    await Promise.all(
      piecesOf(ref).map(({ field, start }) =>
        this.traffic.run(async () => content.set(await this.read(field), start)),
      ),
    );
    return content;
  }

  putJson(field: string, value: object): Promise<void> {
    return this.write(field, Buffer.from(JSON.stringify(value)));
  }

  async getJson<Value>(field: string): Promise<Value> {
    return JSON.parse((await this.read(field)).toString());
  }

  async has(field: string): Promise<boolean> {
    return (await this.redis.hexists(this.name, field)) === 1;
  }

  async remove(refs: readonly BlobRef[], jsonFields: readonly string[] = []): Promise<void> {
    const fields = [...refs.flatMap(piecesOf).map(({ field }) => field), ...jsonFields];
    if (fields.length > 0) await this.redis.hdel(this.name, ...fields);
  }

  async keepAlive(): Promise<void> {
    await this.redis.pexpire(this.name, this.expiryMs);
  }

  async destroy(): Promise<void> {
    this.isDestroyed = true;
    await this.redis.unlink(this.name);
  }

  private async write(field: string, content: Uint8Array): Promise<void> {
    if (this.isDestroyed) throw new MissingData();
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, nonce).setAAD(Buffer.from(field));
    const sealed = Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
    await atomically(this.redis, [
      ["hset", this.name, field, sealed],
      ["pexpire", this.name, this.expiryMs],
    ]);
  }

  private async read(field: string): Promise<Buffer> {
    const sealed = await this.redis.hgetBuffer(this.name, field);
    if (!sealed) throw new MissingData();
    const cipher = createDecipheriv(CIPHER, this.key, sealed.subarray(0, NONCE_BYTES));
    cipher.setAAD(Buffer.from(field)).setAuthTag(sealed.subarray(-TAG_BYTES));
    const content = cipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    cipher.final();
    return content;
  }
}
