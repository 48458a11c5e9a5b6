import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { checkOptions } from "../../platform/intake/options.ts";
import { type CorpusResource, corpusSchema, newCorpusSchema } from "../contract/corpora.ts";
import { waitSchema } from "../contract/jobs.ts";
import type { Services } from "../services.ts";
import { withOwnUpload } from "../sources/sources.ts";
import type { Saved } from "../workspace/records.ts";
import { newId } from "../workspace/workspace.ts";
import { collectionRoutes } from "./collection.ts";
import { body, json, refused } from "./routing.ts";

export function corpusRoutes(services: Services): OpenAPIHono {
  const { workspace, jobs } = services;
  const { catalogue } = workspace;
  const describe = ({ upload: _, ...corpus }: Saved<"corpus">): CorpusResource => {
    const reading = catalogue.list("job", { having: { kind: "read-corpus" }, uses: corpus.id })[0]!;
    const { models, jobs: all } = workspace.derivedFrom(corpus.id);
    return {
      ...corpus,
      reading: jobs.describe(reading),
      summary: reading.summary,
      derived: { models, jobs: all - 1 },
    };
  };
  const routes = collectionRoutes(workspace, {
    kind: "corpus",
    plural: "corpora",
    schema: corpusSchema,
    describe,
  });
  routes.openapi(
    createRoute({
      method: "post",
      path: "/corpora",
      summary: "Make a corpus, and start reading it",
      request: { query: waitSchema, body: body(newCorpusSchema) },
      responses: { 201: json(corpusSchema), ...refused },
    }),
    async (context) => {
      const { source, ...stated } = context.req.valid("json");
      checkOptions(stated);
      const corpus = newId();
      const reading = await withOwnUpload(services, source, ({ id: upload, bytes }) => {
        catalogue.add("corpus", corpus, { ...stated, upload, bytes });
        catalogue.link(upload, corpus);
        return jobs.submit({
          kind: "read-corpus",
          title: `Read ${stated.name}`,
          request: { corpus },
          uses: [corpus],
        });
      });
      await jobs.view(reading.id, context.req.valid("query").wait);
      return context.json(describe(catalogue.get("corpus", corpus)), 201);
    },
  );
  return routes;
}
