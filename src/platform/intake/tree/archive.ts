import { InputError } from "../../../core/errors.ts";
import { formatSize, limits } from "../../../core/limits.ts";
import { grouped } from "../../../core/wording.ts";
import { isSystemError } from "./entry.ts";

/** A fault of one archive. If the user named that archive, the run stops. Otherwise only its own files are skipped. */
export class ArchiveError extends InputError {
  readonly archive: string;
  /** The reason as the ledger gives it. */
  readonly reason: string;

  constructor(archive: string, reason: string, wayOut: string) {
    super(`${archive} ${reason}.\n${wayOut}`);
    this.archive = archive;
    this.reason = reason;
  }
}

function allowanceFor(packedSize: number): number {
  return Math.max(limits.harmlessExpandedSize, packedSize * limits.expansionRatio);
}

/** Counts what one packed file expands to, with everything inside it, and refuses it past the limits. */
export class Budget {
  private readonly path: string;
  private readonly packedSize: number;
  private readonly outer: Budget | undefined;
  /** The bytes that its packed size allows. Half of the outer archive's at most, to leave room for the rest. */
  private readonly allowance: number;
  private entries: number = 0;
  private bytes: number = 0;
  private refunded: number = 0;

  constructor(path: string, packedSize: number, outer?: Budget) {
    this.outer = outer;
    this.path = path;
    this.packedSize = packedSize;
    this.allowance = Math.min(allowanceFor(packedSize), (outer?.allowance ?? Number.POSITIVE_INFINITY) / 2);
  }

  spendEntries(count: number): void {
    this.entries += count;
    if (this.entries > limits.archiveEntries) {
      this.refuse(`holds more than ${grouped(limits.archiveEntries)} entries`);
    }
    this.outer?.spendEntries(count / limits.innerEntriesEach);
  }

  spendBytes(count: number): void {
    const bytes = this.bytes + count;
    if (bytes > limits.expandedSize) this.refuse(`expands to more than ${formatSize(limits.expandedSize)}`);
    if (bytes > allowanceFor(this.packedSize)) {
      this.refuse(`is ${formatSize(this.packedSize)} and expands more than ${limits.expansionRatio} times`);
    }
    const overfills = this.outermost().bytes + count > limits.expandedSize && 2 * bytes > limits.expandedSize;
    if (bytes > this.allowance || overfills)
      this.refuse("expands to over half of what the archive around it may");
    this.outer?.spendBytes(count);
    this.bytes = bytes;
  }

  /** Once a file is skipped, it no longer counts against those around it. The time that this can cost is limited. */
  refund(): void {
    const outermost = this.outermost();
    outermost.refunded += this.bytes;
    if (outermost.refunded > limits.expandedSize) return;
    for (let outer = this.outer; outer; outer = outer.outer) outer.bytes -= this.bytes;
  }

  private outermost(): Budget {
    return this.outer?.outermost() ?? this;
  }

  private refuse(cause: string): never {
    throw new ArchiveError(
      this.path,
      `${cause}, which is the limit for an archive`,
      "If you trust it, unpack it yourself and give what comes out.",
    );
  }
}

/** The names in a member's path, whichever slashes it was packed with. */
export function memberSegments(archive: string, member: string): string[] {
  const segments = member.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  if (/^([a-z]:)?[/\\]/i.test(member) || segments.includes("..")) {
    throw new ArchiveError(
      archive,
      `has a path that leads outside the archive: ${JSON.stringify(member)}`,
      "Pack the files again with relative paths.",
    );
  }
  return segments;
}

/** Puts a decoder's complaint in the user's terms. Errors that already have a meaning pass through. */
export function asDamage(archive: string, error: unknown): unknown {
  if (error instanceof InputError || isSystemError(error) || !(error instanceof Error)) return error;
  return new ArchiveError(
    archive,
    `is truncated or damaged (${error.message.replace(/\.$/, "")})`,
    "Download or pack it again, or leave it out.",
  );
}
