import { existsSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { KEY_FILE, type Saved } from "./records.ts";
import type { Workspace } from "./workspace.ts";

/** The options of a screening, without what the server added to the request. */
function optionsOf({ request: { keyFrom: _, ...options } }: Saved<"job">): Saved<"course">["options"] {
  return options;
}

/** Older workspaces hold a course's key and options only in its screenings, which go when a file is removed. */
export async function moveKeysToCourses(workspace: Workspace): Promise<void> {
  const { catalogue } = workspace;
  for (const { id } of catalogue.list("course").filter(({ options }) => options === undefined)) {
    const screenings = catalogue.list("job", { having: { kind: "screen" }, uses: id });
    if (screenings.length === 0) continue;
    const record = (): unknown => catalogue.change("course", id, { options: optionsOf(screenings[0]!) });
    const key = screenings.map((job) => join(workspace.folderOf(job.id), KEY_FILE)).find(existsSync);
    if (key === undefined) record();
    else
      await workspace.withScratch(async (folder) => {
        await copyFile(key, join(folder, KEY_FILE));
        await workspace.keep({ [id]: folder }, record);
      });
  }
}
