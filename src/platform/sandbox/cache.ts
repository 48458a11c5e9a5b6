import { z } from "zod";
import { type RunProfile, runStatuses } from "../../core/running.ts";
import { cacheFolder, DiskCache } from "../store/cache.ts";

const entrySchema = z.object({
  status: z.enum(runStatuses),
  reason: z.string().optional(),
  environment: z.string(),
  features: z.record(z.string(), z.number().nonnegative()),
});

/** The profiles of earlier runs. */
export class RunCache extends DiskCache<RunProfile> {
  constructor(folder: string = cacheFolder("runs"), most?: number) {
    super(entrySchema, folder, most);
  }
}
