import type { Saved } from "../workspace/records.ts";
import type { Workspace } from "../workspace/workspace.ts";

/**
 * Deletes what was uploaded for a job that failed or was cancelled. The job stays, to say why. A course's files stay
 * too, as its page lists them and a setting may mend them, and so does whatever another job reads.
 */
export async function dropRefusedUploads(workspace: Workspace, job: Saved<"job">): Promise<void> {
  const { catalogue } = workspace;
  if (job.state !== "failed" && job.state !== "cancelled") return;
  const uploads = catalogue
    .usedBy(job.id)
    .filter(({ id, kind }) => kind === "upload" && catalogue.usedBy(id).length === 0);
  const corpus =
    job.kind === "read-corpus" ? catalogue.find("corpus", job.request.corpus as string) : undefined;
  const unwanted = catalogue.atomically(() => {
    for (const { id } of uploads) catalogue.unlink(job.id, id);
    if (
      !corpus ||
      workspace.derivedFrom(corpus.id).jobs > 1 ||
      catalogue.withDependants(corpus.upload).length !== 1
    )
      return uploads.map(({ id }) => id).filter((id) => workspace.isLoose(id));
    catalogue.change("corpus", corpus.id, { bytes: 0 });
    return [corpus.upload];
  });
  // All leave the catalogue before anything is awaited, so that no request can take one up meanwhile.
  await Promise.all(unwanted.map((id) => workspace.delete(id)));
}
