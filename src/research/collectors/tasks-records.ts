import { parseJson } from "../../core/json.ts";

/** A task as one line of JSON Lines states it, or why the line is none. */
export type StatedTask = { readonly name?: string; readonly statement: string } | { readonly reason: string };

const NAME_FIELDS = ["task", "task_id", "id", "name", "title"] as const;
const STATEMENT_FIELDS = ["statement", "prompt", "description", "question", "text"] as const;

export function taskInLine(line: string): StatedTask {
  const json = parseJson(line);
  if (json === undefined) return { reason: "not valid JSON; each line must hold one whole record" };
  const record = (json ?? {}) as Readonly<Record<string, unknown>>;
  const statement = STATEMENT_FIELDS.map((field) => record[field]).find((value) => typeof value === "string");
  if (statement === undefined) return { reason: 'has no "statement" field that holds the task' };
  const name = NAME_FIELDS.map((field) => record[field]).find(
    (value) => typeof value === "number" || (typeof value === "string" && value.trim() !== ""),
  );
  return { name: name?.toString(), statement };
}
