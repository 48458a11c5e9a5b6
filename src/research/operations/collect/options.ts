import { InputError } from "../../../core/errors.ts";
import { limits } from "../../../core/limits.ts";
import type { HttpSettings } from "../../../platform/http/client.ts";
import { checkOptions } from "../../../platform/intake/options.ts";
import type { CommonOptions } from "../../../platform/operation/options.ts";
import type { ChatSettings } from "../../../platform/pretrained/chat/client.ts";

/** What every operation that asks a language model takes. `maxFileSize` limits a reply. */
export interface ChatOptions extends CommonOptions {
  /** The address of an OpenAI-compatible API. There is no default. */
  readonly endpoint: string;
  readonly model: string;
  /** `DUCTUS_API_KEY` unless set. */
  readonly apiKey?: string;
  readonly temperature?: number;
  readonly maxTokens?: number;
  /** Seconds for one request; 300 unless set. */
  readonly timeout?: number;
  /** 4 unless set. */
  readonly retries?: number;
  /** Requests at once; 2 unless set. */
  readonly concurrency?: number;
}

export interface CollectMachineOptions extends ChatOptions {
  /** Text or Markdown files, folders or archives of them, or JSON Lines. */
  readonly tasks: readonly string[];
  readonly output: string;
  /** Solutions for each task; 1 unless set. */
  readonly samples?: number;
  /** Templates with `{task}` and `{language}`, in place of the built-in ones. */
  readonly prompts?: readonly string[];
  /** Keeps each answer whole, as Markdown. */
  readonly wholeAnswer?: boolean;
}

/** What `collectGit` and `collectGithub` share. `language` is the only one to collect. */
export interface BlameOptions extends CommonOptions {
  readonly output: string;
  /** The shortest run of one author's lines to take from a file that others wrote in too; 10 unless set. */
  readonly minLines?: number;
  /** Takes no runs, only files that one author wrote. */
  readonly wholeFiles?: boolean;
  /** Patterns, as in `.gitignore`. */
  readonly exclude?: readonly string[];
}

export interface ServiceOptions {
  /** The address of the API; the public one unless set. */
  readonly endpoint?: string;
  /** Seconds for one request; 120 unless set. */
  readonly timeout?: number;
  /** 4 unless set. */
  readonly retries?: number;
}

export interface CollectGitOptions extends BlameOptions {
  /** Clones, bare or not, or folders within them. */
  readonly repositories: readonly string[];
  /** HEAD unless set. */
  readonly revision?: string;
  /** A file of names and addresses, which overrides each repository's `.mailmap`. */
  readonly mailmap?: string;
  /** Seconds for one call of git; 300 unless set. */
  readonly timeout?: number;
}

export interface CollectGithubOptions extends BlameOptions, ServiceOptions {
  /** Logins, and repositories as OWNER/NAME. */
  readonly targets: readonly string[];
  /** `DUCTUS_GITHUB_TOKEN` unless set; for github.com, else `GITHUB_TOKEN`. */
  readonly token?: string;
}

export interface CollectCodeforcesOptions extends CommonOptions, ServiceOptions {
  /** A corpus whose authors are handles; with `contests`, any files that are named by submission. */
  readonly sources: readonly string[];
  readonly output: string;
  readonly contests?: readonly (number | string)[];
}

const RANGES = [
  ["minLines", "--min-lines", 1, 100_000, true],
  ["samples", "--samples", 1, 1000, true],
  ["concurrency", "--concurrency", 1, 32, true],
  ["retries", "--retries", 0, 20, true],
  ["maxTokens", "--max-tokens", 1, 1_000_000, true],
  ["timeout", "--timeout", 0.1, 86_400, false],
  ["temperature", "--temperature", 0, 2, false],
] as const;
/** Room for the largest file that GitHub serves, in Base64. */
const LARGEST_REPLY: number = 160 * 1024 * 1024;

export function checkRanges(options: Partial<Record<(typeof RANGES)[number][0], number>>): void {
  for (const [name, flag, least, most, whole] of RANGES) {
    const value = options[name];
    if (value === undefined || (value >= least && value <= most && (!whole || Number.isInteger(value))))
      continue;
    throw new InputError(
      `${flag}: ${value} is out of range.\nGive a ${whole ? "whole " : ""}number from ${least} to ${most}.`,
    );
  }
}

export function serviceSettings(options: ServiceOptions, onWait: (notice: string) => void): HttpSettings {
  checkRanges(options);
  const { timeout = 120, retries = 4 } = options;
  return { timeoutMs: 1000 * timeout, retries, maxReplySize: LARGEST_REPLY, onWait };
}

export function chatSettings(options: ChatOptions & { readonly samples?: number }): ChatSettings {
  checkRanges(options);
  const { model, temperature, maxTokens, timeout = 300, retries = 4 } = options;
  if (model.trim() === "")
    throw new InputError("--model is empty.\nGive the name that the endpoint knows the model by.");
  const { maxFileSize: maxReplySize = limits.fileSize } = checkOptions(options);
  return { model, temperature, maxTokens, retries, timeoutMs: 1000 * timeout, maxReplySize };
}
