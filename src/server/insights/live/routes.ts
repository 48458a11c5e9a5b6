import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { advisedFileSchema } from "../../../insights/advice/schema.ts";
import { changeSchema } from "../../../insights/changes/schema.ts";
import { measuredFileSchema } from "../../../insights/metrics/schema.ts";
import { jobSchema, waitSchema } from "../../contract/jobs.ts";
import { refusal } from "../../refusal.ts";
import { body, json, refused, router } from "../../routes/routing.ts";
import type { Services } from "../../services.ts";
import { lookUp, menuOf } from "./choosing.ts";
import {
  basisSchema,
  choiceSchema,
  comparisonSchema,
  inspectionSchema,
  menuSchema,
  type PeerComparison,
  rewritingSchema,
  textSchema,
} from "./contract.ts";

const MEASURING_SECONDS = 60;

const COMPARISONS = [
  ["metrics", "Measure one program", measuredFileSchema],
  ["advise", "Say how one program could be better written", advisedFileSchema],
  ["inspect", "The answers of metrics and advise, from one parse", inspectionSchema],
] as const;

/** Code that is sent to these is neither stored nor run. */
export function insightsRoutes(services: Services): OpenAPIHono {
  const { pool } = services.insights;
  const routes = router();
  const compare = async (
    context: Context,
    route: (typeof COMPARISONS)[number][0],
    { source, name, language, task, ...choice }: PeerComparison,
  ): Promise<never> => {
    const chosen = await lookUp(services, choice, MEASURING_SECONDS);
    if ("state" in chosen)
      throw refusal(409, "The reference is still being measured.", `Wait for /api/jobs/${chosen.id}.`);
    return pool.answer(context, route, { text: { source, name, language, task }, chosen });
  };
  for (const [route, summary, schema] of COMPARISONS) {
    routes.openapi(
      createRoute({
        method: "post",
        path: `/insights/${route}`,
        summary,
        request: { body: body(comparisonSchema) },
        responses: { 200: json(schema), ...refused },
      }),
      (context) => compare(context, route, context.req.valid("json")),
    );
  }
  routes.openapi(
    createRoute({
      method: "get",
      path: "/insights/metrics",
      summary: "Measure a program that fits in an address",
      request: { query: textSchema },
      responses: { 200: json(measuredFileSchema), ...refused },
    }),
    (context) => compare(context, "metrics", context.req.valid("query")),
  );
  routes.openapi(
    createRoute({
      method: "post",
      path: "/insights/rewrite",
      summary: "Simplify one program without changing what it does",
      request: { body: body(rewritingSchema) },
      responses: { 200: json(changeSchema), ...refused },
    }),
    (context) => pool.answer(context, "rewrite", context.req.valid("json")),
  );
  routes.openapi(
    createRoute({
      method: "get",
      path: "/insights/menu",
      summary: "List what a program can be compared with",
      responses: { 200: json(menuSchema), ...refused },
    }),
    (context) => context.json(menuOf(services), 200),
  );
  routes.openapi(
    createRoute({
      method: "post",
      path: "/insights/basis",
      summary: "The tasks and measured accuracies of a choice from the menu",
      request: { query: waitSchema, body: body(choiceSchema) },
      responses: {
        200: json(basisSchema),
        202: json(jobSchema, "The job that is still measuring the reference"),
        ...refused,
      },
    }),
    async (context) => {
      const chosen = await lookUp(services, context.req.valid("json"), context.req.valid("query").wait ?? 0);
      return "state" in chosen ? context.json(chosen, 202) : pool.answer(context, "basis", chosen);
    },
  );
  return routes;
}
