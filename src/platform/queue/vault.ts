import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { Redis } from "ioredis";
import { spans } from "../../core/lists.ts";
import { shared } from "../../core/runtime.ts";
import { Queue } from "../sandbox/queue.ts";
import { atomically } from "./connection.ts";
import type { Timing } from "./timing.ts";

/** Names bytes that lie in a vault. */
export interface Label {
  readonly id: string;
  readonly bytes: number;
}

/** Redis no longer has something, or the run is over. The client sends the task again if it still wants it. */
export class Missing extends Error {}

/** Far below the 512 MB that Redis allows a value, so that signs of life never wait long behind one. */
const PIECE_BYTES = 2 ** 20;
const PIECES_IN_FLIGHT = 8;
const CIPHER = "aes-256-gcm";
const [KEY_BYTES, NONCE_BYTES, TAG_BYTES] = [32, 12, 16];

export function randomId(): string {
  return randomBytes(12).toString("hex");
}

function piecesOf({ id, bytes }: Label): { field: string; start: number; end: number }[] {
  return spans(bytes, PIECE_BYTES).map(([start, end], place) => ({ field: `${id}:${place}`, start, end }));
}

/**
 * All that one run keeps in Redis: one hash, encrypted, which expires. The key is stored nowhere. It is the end of
 * the name of the channel that the client listens on, which Redis holds only in memory and only while the client
 * is connected. So neither a snapshot nor what a killed client leaves can be read.
 */
export class Vault {
  readonly run: string;
  readonly channel: string;
  private readonly redis: Redis;
  private readonly name: string;
  private readonly key: Buffer;
  private readonly expiryMs: number;
  private readonly traffic = new Queue(PIECES_IN_FLIGHT);
  private isDestroyed: boolean = false;

  constructor(redis: Redis, timing: Timing, run: string = randomId(), key: Buffer = randomBytes(KEY_BYTES)) {
    this.redis = redis;
    this.run = run;
    this.key = key;
    this.name = `ductus:run:${run}`;
    this.channel = `${this.name}:${key.toString("hex")}`;
    this.expiryMs = timing.expiry * timing.pulseMs;
  }

  /** The vault of a run, if its client is there. */
  static async find(redis: Redis, timing: Timing, run: string): Promise<Vault | undefined> {
    const [channel] = (await redis.pubsub("CHANNELS", `ductus:run:${run}:*`)) as string[];
    if (channel) return new Vault(redis, timing, run, Buffer.from(channel.slice(-2 * KEY_BYTES), "hex"));
  }

  /** By content. The hash is keyed, so nobody can check a guess at a file against it. */
  labelOf(content: Uint8Array): Label {
    const hash = createHmac("sha256", this.key);
    for (const [start, end] of spans(content.length, PIECE_BYTES)) hash.update(content.subarray(start, end));
    return { id: hash.digest("base64url"), bytes: content.length };
  }

  async put(label: Label, content: Uint8Array, { onlyMissing = false } = {}): Promise<void> {
    await Promise.all(
      piecesOf(label).map(({ field, start, end }) =>
        this.traffic.run(async () => {
          if (!(onlyMissing && (await this.has(field))))
            await this.write(field, content.subarray(start, end));
        }),
      ),
    );
  }

  /** Into memory that threads can share. */
  async get(label: Label): Promise<Uint8Array> {
    const content = shared(Uint8Array, label.bytes);
    await Promise.all(
      piecesOf(label).map(({ field, start }) =>
        this.traffic.run(async () => content.set(await this.read(field), start)),
      ),
    );
    return content;
  }

  putNote(field: string, note: object): Promise<void> {
    return this.write(field, Buffer.from(JSON.stringify(note)));
  }

  async getNote<Note>(field: string): Promise<Note> {
    return JSON.parse((await this.read(field)).toString());
  }

  async has(field: string): Promise<boolean> {
    return (await this.redis.hexists(this.name, field)) === 1;
  }

  async remove(labels: readonly Label[], notes: readonly string[] = []): Promise<void> {
    const fields = [...labels.flatMap(piecesOf).map(({ field }) => field), ...notes];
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
    if (this.isDestroyed) throw new Missing();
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
    if (!sealed) throw new Missing();
    const cipher = createDecipheriv(CIPHER, this.key, sealed.subarray(0, NONCE_BYTES));
    cipher.setAAD(Buffer.from(field)).setAuthTag(sealed.subarray(-TAG_BYTES));
    const content = cipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
    cipher.final();
    return content;
  }
}
