import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Unavailable } from "../../../platform/http/unavailable.ts";
import type { Git } from "./run-git.ts";

interface Request {
  readonly resolve: (bytes: Buffer) => void;
  readonly reject: (error: Unavailable) => void;
}

const MISSING = "its content is not in this clone, which is partial or damaged";

/** Reads every file through one `git cat-file`, which answers in the order asked. */
export class Blobs {
  private readonly git: Git;
  private readonly waiting: (Request & { readonly blob: string })[] = [];
  private child: ChildProcessWithoutNullStreams | undefined;

  constructor(git: Git) {
    this.git = git;
  }

  read(blob: string): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.child ??= this.start();
      this.waiting.push({ blob, resolve, reject });
      this.child.stdin.write(`${blob}\n`);
    });
  }

  close(): void {
    this.child?.stdin.end();
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = this.git.start("cat-file", "--batch");
    let chunks: Buffer[] = [];
    let [held, needed] = [0, 1];
    child.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      held += chunk.length;
      if (held < needed) return;
      const { rest, wanted } = this.answer(Buffer.concat(chunks));
      [chunks, held, needed] = [[rest], rest.length, wanted];
    });
    child.stderr.resume();
    // Both errors are followed by "close", which handles them.
    child.on("error", () => {}).stdin.on("error", () => {});
    child.on("close", () => {
      // A damaged object ends git. Those that waited behind it are asked of a new one.
      const [damaged, ...others] = this.waiting.splice(0);
      this.child = undefined;
      damaged?.reject(new Unavailable(MISSING));
      for (const { blob, resolve, reject } of others) this.read(blob).then(resolve, reject);
    });
    return child;
  }

  /** Settles the requests whose answers are whole, and says how many bytes the next needs. */
  private answer(bytes: Buffer): { rest: Buffer; wanted: number } {
    for (let rest = bytes; ; ) {
      const start = rest.indexOf("\n") + 1;
      if (start === 0) return { rest, wanted: rest.length + 1 };
      const [, , size] = rest.toString("latin1", 0, start).split(" ");
      const end = size === undefined ? start : start + Number(size) + 1;
      if (rest.length < end) return { rest, wanted: end };
      const { resolve, reject } = this.waiting.shift()!;
      if (size === undefined) reject(new Unavailable(MISSING));
      else resolve(rest.subarray(start, end - 1));
      rest = rest.subarray(end);
    }
  }
}
