import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import type { ZodType } from "zod";
import type { Source } from "../contract/common.ts";
import { type JobKind, jobSchema, waitSchema } from "../contract/jobs.ts";
import { checkPermissions } from "../guards/permissions.ts";
import { refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { withSources } from "../sources/sources.ts";
import type { ModelRecord, Saved } from "../workspace/records.ts";
import { body, json, refused } from "./routing.ts";

/** Looks up what a job will read, and notes it as used. */
export interface JobInputs {
  readonly corpus: (id: string) => Saved<"corpus">;
  readonly model: (id: string, ...kinds: ModelRecord["kind"][]) => Saved<"model">;
  readonly ids: string[];
}

export interface JobRoute<Request> {
  readonly kind: JobKind;
  /** `/kind` unless set. */
  readonly path?: string;
  readonly summary: string;
  readonly schema: ZodType<Request>;
  /** The fields that are a `Source`. */
  readonly sources?: readonly (keyof Request & string)[];
  /** Must look up every corpus and model of the request. `filled` is what the server chose for it. */
  readonly plan: (request: Request, inputs: JobInputs) => { title: string; filled?: Partial<Request> };
}

export const jobAnswer = { 202: json(jobSchema, "The job, in whatever state it has reached"), ...refused };

export function jobInputs({ workspace: { catalogue } }: Services): JobInputs {
  const ids: string[] = [];
  return {
    ids,
    corpus(id): Saved<"corpus"> {
      ids.push(id);
      const corpus = catalogue.get("corpus", id);
      if (catalogue.find("upload", corpus.upload)) return corpus;
      const cause = `The corpus "${corpus.name}" could not be read, so its files were not kept.`;
      throw refusal(409, cause, "Mend them, and add the corpus again.");
    },
    model(id, ...kinds): Saved<"model"> {
      ids.push(id);
      const model = catalogue.get("model", id);
      if (kinds.includes(model.kind)) return model;
      const cause = `The model "${model.name}" is of the kind "${model.kind}".`;
      throw refusal(400, cause, `Choose one of the kind "${kinds.join('" or "')}".`);
    },
  };
}

/** Adds a POST that starts a job. */
export function addJobRoute<Request extends object>(
  routes: OpenAPIHono,
  services: Services,
  { kind, path = `/${kind}`, summary, schema, sources = [], plan }: JobRoute<Request>,
): void {
  const { jobs, settings, workspace } = services;
  const request = { query: waitSchema, body: body(schema as ZodType<object>) };
  routes.openapi(
    createRoute({ method: "post", path, summary, request, responses: jobAnswer }),
    async (context) => {
      const asked = context.req.valid("json") as Request;
      checkPermissions(kind, asked, settings);
      const given = Object.fromEntries(sources.map((name) => [name, asked[name] as Source | undefined]));
      const { id } = await withSources(services, given, (kept) => {
        const inputs = jobInputs(services);
        const { title, filled } = plan(asked, inputs);
        for (const source of Object.values(kept)) {
          if ("corpus" in source!) inputs.corpus(source.corpus);
          else inputs.ids.push(workspace.catalogue.get("upload", source!.upload).id);
        }
        return jobs.submit({ kind, title, request: { ...asked, ...filled, ...kept }, uses: inputs.ids });
      });
      return context.json(await jobs.view(id, context.req.valid("query").wait), 202);
    },
  );
}
