import type { Role } from "../../platform/operation/field.ts";
import { builtInTables } from "../../research/studies/built-in-tables.ts";
import type { JobKind } from "../contract/jobs.ts";
import { servedAs } from "../contract/operations.ts";
import { exposedFields } from "../contract/requests.ts";
import { refusal } from "../refusal.ts";
import type { ServerSettings } from "../settings.ts";

/** Refuses the options that would reach beyond the workspace, unless the operator allowed them. */
export function checkPermissions(
  kind: JobKind,
  request: object,
  { allowRun, allowEncoder }: ServerSettings,
): void {
  const served = servedAs(kind);
  if (!served) return;
  const fields = exposedFields(served.operation);
  const namesGiven = (role: Role): string[] =>
    fields
      .flatMap(([name, { info }]) => (info.role === role ? Reflect.get(request, name) : []))
      .filter((value) => typeof value === "string");

  if (namesGiven("encoder").some((name) => !allowEncoder.includes(name)))
    throw refusal(
      403,
      "A request may not name that encoder.",
      "Start the server with --allow-encoder and its name.",
    );
  const tables = builtInTables.map(({ name }) => name);
  if (namesGiven("labels").some((name) => !tables.includes(name.toLowerCase())))
    throw refusal(
      403,
      "A request may not name a file of labels.",
      `Give group, or one of: ${tables.join(", ")}.`,
    );
  if (Reflect.get(request, "run") && !allowRun)
    throw refusal(
      403,
      "A request may not run programs.",
      "Leave out run, or start the server with --allow-run.",
    );
  // The library would read such a method from the disk.
  if (namesGiven("method").some((each) => /\.json$/i.test(each)))
    throw refusal(403, "A request may not name a recipe's file.", "Send the recipe itself as the method.");
}
