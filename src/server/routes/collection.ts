import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { type ZodType, z } from "zod";
import { derivedSchema } from "../contract/common.ts";
import type { Kind, Saved } from "../workspace/records.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { byId, json, refused, router } from "./routing.ts";

export interface Collection<K extends Kind, View> {
  readonly kind: K;
  readonly plural: string;
  readonly schema: ZodType<View>;
  readonly describe: (thing: Saved<K>) => View;
}

/** Listing, getting and deleting, which courses, corpora and models share. */
export function collectionRoutes<K extends Kind, View>(
  workspace: Workspace,
  { kind, plural, schema, describe }: Collection<K, View>,
): OpenAPIHono {
  const { catalogue } = workspace;
  const one = { path: `/${plural}/{id}`, request: { params: byId } };
  const routes = router();
  routes.openapi(
    createRoute({
      method: "get",
      path: `/${plural}`,
      summary: `List the ${plural}, newest first`,
      responses: { 200: json(z.array(schema as ZodType)), ...refused },
    }),
    (context) => context.json(catalogue.list(kind).map(describe), 200) as never,
  );
  routes.openapi(
    createRoute({
      ...one,
      method: "get",
      summary: `Get a ${kind}`,
      responses: { 200: json(schema as ZodType), ...refused },
    }),
    (context) =>
      context.json(describe(catalogue.get(kind, context.req.valid("param").id)) as object, 200) as never,
  );
  routes.openapi(
    createRoute({
      ...one,
      method: "delete",
      summary: `Delete a ${kind} and all that was derived from it`,
      responses: { 200: json(derivedSchema), ...refused },
    }),
    async (context) =>
      context.json(await workspace.delete(catalogue.get(kind, context.req.valid("param").id).id), 200),
  );
  return routes;
}
