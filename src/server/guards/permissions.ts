import { builtInTables } from "../../research/studies/built-in-tables.ts";
import { refusal } from "../refusal.ts";
import type { Settings } from "../settings.ts";

interface Asked {
  readonly run?: unknown;
  readonly method?: unknown;
  readonly labels?: unknown;
  readonly encoder?: unknown;
  readonly fineTune?: unknown;
}

/** Refuses the options that would reach beyond the workspace, unless the operator allowed them. */
export function checkPermissions(asked: Asked, { allowRun, allowEncoder }: Settings): void {
  const { run, method, labels, encoder, fineTune } = asked;
  if ([encoder, fineTune].some((name) => typeof name === "string" && !allowEncoder.includes(name)))
    throw refusal(
      403,
      "A request may not name that encoder.",
      "Start the server with --allow-encoder and its name.",
    );
  const tables = builtInTables.map(({ name }) => name);
  if (typeof labels === "string" && !tables.includes(labels.toLowerCase()))
    throw refusal(
      403,
      "A request may not name a file of labels.",
      `Give group, or one of: ${tables.join(", ")}.`,
    );
  if (run && !allowRun)
    throw refusal(
      403,
      "A request may not run programs.",
      "Leave out run, or start the server with --allow-run.",
    );
  // The library would read such a method from the disk.
  if ([method].flat().some((each) => typeof each === "string" && /\.json$/i.test(each)))
    throw refusal(403, "A request may not name a recipe's file.", "Send the recipe itself as the method.");
}
