import type { Insights } from "./insights/insights.ts";
import type { JobQueue } from "./jobs/queue.ts";
import type { ServerSettings } from "./settings.ts";
import type { Workspace } from "./workspace/workspace.ts";

/** What routes work with. */
export interface Services {
  readonly settings: ServerSettings;
  readonly workspace: Workspace;
  readonly jobs: JobQueue;
  readonly insights: Insights;
}
