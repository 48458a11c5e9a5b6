import type { HttpSettings } from "../../../platform/http/client.ts";

/** Room for the largest file that GitHub serves, in Base64. */
const LARGEST_REPLY: number = 160 * 1024 * 1024;

export function serviceSettings(
  { timeout, retries }: { readonly timeout: number; readonly retries: number },
  onWait: (notice: string) => void,
): HttpSettings {
  return { timeoutMs: 1000 * timeout, retries, maxReplySize: LARGEST_REPLY, onWait };
}
