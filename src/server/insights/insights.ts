import type { Workspace } from "../workspace/workspace.ts";
import { InsightsPool } from "./pool.ts";
import type { Preloaded } from "./preloaded.ts";

/** What the routes of Insights and of the data sets share. */
export class Insights {
  readonly preloaded: Preloaded;
  readonly pool: InsightsPool;
  private readonly workspace: Workspace;
  private readonly readByThreads: Set<string> = new Set();

  constructor(preloaded: Preloaded, workspace: Workspace, threads?: number) {
    this.preloaded = preloaded;
    this.workspace = workspace;
    this.pool = new InsightsPool(preloaded, threads);
    workspace.onDelete(
      (ids) => [...ids].filter((id) => this.readByThreads.delete(id)).length > 0 && this.pool.retire(),
    );
  }

  /** A stored thing's folder, for the threads. They keep what they read, so they are ended when it is deleted. */
  folderForThreads(id: string): string {
    this.readByThreads.add(id);
    return this.workspace.folderOf(id);
  }
}
