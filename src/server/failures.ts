import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { InputError } from "../core/errors.ts";
import type { ServerSettings } from "./settings.ts";

export interface HttpFailure {
  readonly status: ContentfulStatusCode;
  readonly message: string;
}

/** What a client is told. Only the operator hears the particulars of a fault. */
export function describeError(error: unknown, { onFault }: Pick<ServerSettings, "onFault">): HttpFailure {
  if (error instanceof HTTPException) return { status: error.status, message: error.message };
  if (error instanceof InputError) return { status: 400, message: error.message };
  const { code = "", message = "" } = error as NodeJS.ErrnoException;
  if (/\b(ENOSPC|EDQUOT|SQLITE_FULL)\b/.test(`${code} ${message}`))
    return {
      status: 507,
      message: "The disk that holds the workspace is full.\nFree some space, and try again.",
    };
  if (code === "ECONNRESET") return { status: 400, message: "The request was cut off.\nSend it again." };
  onFault(error);
  return {
    status: 500,
    message: "ductus has hit a fault of its own.\nPlease report it with what the server has printed.",
  };
}
