import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { jobSchema } from "../../contract/jobs.ts";
import { refusal } from "../../refusal.ts";
import { byId, json, refused, router } from "../../routes/routing.ts";
import type { Services } from "../../services.ts";
import { derived } from "../derived.ts";
import { type Derivation, pageSchema, pagingSchema, sets } from "./contract.ts";

/** The data sets of Abdullah (2025), from any corpus. A job makes each when it is first asked for. */
export function setRoutes(services: Services): OpenAPIHono {
  const { insights } = services;
  const routes = router();
  for (const [set, { summary, options, row }] of Object.entries(sets)) {
    const fields = Object.keys(row.shape);
    routes.openapi(
      createRoute({
        method: "get",
        path: `/corpora/{id}/${set}`,
        summary,
        request: { params: byId, query: pagingSchema.extend(options.shape) as typeof pagingSchema },
        responses: {
          200: json(pageSchema.extend({ rows: z.array(row) })),
          202: json(jobSchema, "The job that is still making the set"),
          ...refused,
        },
      }),
      async (context) => {
        const { offset, limit, author, task, omit: given = [], wait, ...rest } = context.req.valid("query");
        const omit = given.flatMap((list) => list.split(","));
        // A misspelt name would return the very field that was meant to be left out.
        const unknown = [...omit, ...(author ? ["author"] : [])].find((name) => !fields.includes(name));
        if (unknown !== undefined)
          throw refusal(400, `These rows have no field "${unknown}".`, `They have: ${fields.join(", ")}.`);
        const derivation = { set, options: rest } as Derivation;
        const job = await derived(services, context.req.valid("param").id, derivation, wait);
        if (job.state !== "done") return context.json(job, 202);
        const paging = { offset, limit, author, task, omit };
        return insights.pool.answer(context, "page", {
          ...paging,
          job: job.id,
          folder: insights.folderForThreads(job.id),
        });
      },
    );
  }
  return routes;
}
