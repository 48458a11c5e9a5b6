import { cp, lstat } from "node:fs/promises";
import { basename, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { describeFailure } from "../../platform/store/failure.ts";
import type { Source } from "../contract/common.ts";
import { refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import type { Saved, UploadRecord } from "../workspace/records.ts";
import { findExample } from "./examples.ts";
import { allowedPath } from "./paths.ts";
import { createUpload, fillUpload, grown } from "./uploads.ts";

/** A source whose files are in the workspace. */
export type KeptSource = { readonly upload: string } | { readonly corpus: string };

/** Links stay links, which the readers list as skipped and do not follow. */
function copyIn(services: Services, path: string): Promise<Saved<"upload">> {
  return fillUpload(services, async (folder) => {
    let held: UploadRecord = { files: 0, bytes: 0 };
    const filter = async (from: string): Promise<boolean> => {
      const stats = await lstat(from);
      if (stats.isFile()) held = grown(services, held, stats.size);
      else if (!stats.isDirectory() && !stats.isSymbolicLink())
        throw new InputError([`${from} is not a regular file.`, "Move it away, or upload the others."]);
      return true;
    };
    await cp(path, join(folder, basename(path)), { recursive: true, verbatimSymlinks: true, filter }).catch(
      (error: unknown) => {
        throw describeFailure(error, `Cannot copy ${path}`, "Check its permissions, and the free space.");
      },
    );
    return held;
  });
}

async function keep(services: Services, source: Source): Promise<KeptSource> {
  if ("upload" in source || "corpus" in source) return source;
  if ("files" in source) {
    const files = source.files.map(({ name, source: text }) => ({ name, content: [Buffer.from(text)] }));
    return { upload: (await createUpload(services, files)).id };
  }
  const path = "path" in source ? await allowedPath(services, source.path) : findExample(source.example).path;
  return { upload: (await copyIn(services, path)).id };
}

/** Brings sources into the workspace for `use`. What was brought in for a request that then fails is deleted. */
export async function withSources<Name extends string, T>(
  services: Services,
  sources: Readonly<Record<Name, Source | undefined>>,
  use: (kept: Partial<Record<Name, KeptSource>>) => T,
  check?: (upload: string) => Promise<void>,
): Promise<T> {
  const kept: Partial<Record<Name, KeptSource>> = {};
  const made: string[] = [];
  try {
    for (const [name, source] of Object.entries<Source | undefined>(sources)) {
      if (!source) continue;
      const result = await keep(services, source);
      kept[name as Name] = result;
      if (result !== source && "upload" in result) made.push(result.upload);
      if ("upload" in result) await check?.(result.upload);
    }
    return services.workspace.catalogue.atomically(() => use(kept));
  } catch (error) {
    for (const id of made) await services.workspace.delete(id);
    throw error;
  }
}

/** For a course or a corpus, which takes an upload for its own and is to be linked to it. */
export function withOwnUpload<T>(
  services: Services,
  source: Source,
  use: (upload: Saved<"upload">) => T,
  check?: (upload: string) => Promise<void>,
): Promise<T> {
  const { catalogue } = services.workspace;
  return withSources(
    services,
    { source },
    ({ source: kept }) => {
      // Files that two owners shared could be deleted with neither, or would be lost to one of them.
      if (!kept || "corpus" in kept || catalogue.usedBy(kept.upload).length > 0)
        throw refusal(409, "Those files belong to a course or a corpus already.", "Upload them again.");
      return use(catalogue.get("upload", kept.upload));
    },
    check,
  );
}
