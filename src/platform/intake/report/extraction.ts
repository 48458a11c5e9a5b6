import { Piscina } from "piscina";
import { formatSize, limits } from "../../../core/limits.ts";
import { threadLimits } from "../../threads/address-space.ts";
import { locate } from "../../threads/host.ts";
import { Semaphore } from "../../threads/semaphore.ts";
import type { ExtractedText, ExtractionRequest } from "./worker.ts";

const TOO_SLOW: string = `its text was not read in ${limits.reportSeconds} seconds, which is the limit; save it as plain text`;
const TOO_BIG: string = `needs more than ${formatSize(limits.reportMemory)} to read, which is the limit; save it as plain text`;

let thread: Piscina<ExtractionRequest, ExtractedText> | undefined;
const oneAtATime = new Semaphore(1);

async function extractNow(request: ExtractionRequest, seconds: number): Promise<ExtractedText> {
  thread ??= new Piscina({
    filename: locate("#report-worker"),
    minThreads: 0,
    maxThreads: 1,
    resourceLimits: threadLimits,
    idleTimeout: 2000,
  });
  const stop = new AbortController();
  const deadline = performance.now() + 1000 * seconds;
  const ceiling = process.memoryUsage.rss() + limits.reportMemory;
  // A thread's own limit would not count buffers, which is where a PDF's streams are inflated.
  const watch = setInterval(() => {
    if (performance.now() > deadline) stop.abort(TOO_SLOW);
    else if (process.memoryUsage.rss() > ceiling) stop.abort(TOO_BIG);
  }, 50);
  try {
    return await thread.run(request, { signal: stop.signal });
  } catch (error) {
    if (stop.signal.aborted) return { reason: stop.signal.reason };
    if ((error as NodeJS.ErrnoException).code?.endsWith("MODULE_NOT_FOUND")) throw error;
    return { reason: "could not be read; save it again, or as plain text" };
  } finally {
    clearInterval(watch);
  }
}

/** Extracts one file at a time, so that each is held to its own limits. */
export function extractText(
  request: ExtractionRequest,
  seconds: number = limits.reportSeconds,
): Promise<ExtractedText> {
  return oneAtATime.run(() => extractNow(request, seconds));
}
