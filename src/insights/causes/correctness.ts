import { attributeKey, type Document } from "../../core/document.ts";

const NAMES: readonly string[] = ["verdict", "correct", "passed"];
const RIGHT: RegExp = /^(ok|ac|accepted|correct|pass(ed)?|true|yes|1)$/;
const WRONG: RegExp =
  /^(wa|tle|mle|re|ce|incorrect|rejected|fail(ed)?|false|no|0|partial)$|wrong|error|exceeded/;

/** Whether a solution passed its tests, by its record or table. It is undefined where neither says. */
export function correctnessOf({ attributes = {} }: Pick<Document, "attributes">): boolean | undefined {
  const [, value = ""] =
    Object.entries(attributes).find(([name]) => NAMES.includes(attributeKey(name))) ?? [];
  const verdict = value.trim().toLowerCase();
  return RIGHT.test(verdict) ? true : WRONG.test(verdict) ? false : undefined;
}
