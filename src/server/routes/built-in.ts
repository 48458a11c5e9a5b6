import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { methodsResultSchema } from "../../research/operations/methods.declaration.ts";
import { exampleSchema } from "../contract/common.ts";
import { refusal } from "../refusal.ts";
import { findExample, listExamples } from "../sources/examples.ts";
import { fileAnswer, json, refused, router, sendDownload } from "./routing.ts";

/** The routes for the methods and examples that come with ductus. */
export function builtInRoutes(): OpenAPIHono {
  const routes = router();
  routes.openapi(
    createRoute({
      method: "get",
      path: "/methods",
      summary: "List the methods, learners and their parts",
      responses: { 200: json(methodsResultSchema), ...refused },
    }),
    async (context) =>
      context.json((await import("../../research/operations/methods.ts")).methods() as never, 200),
  );
  routes.openapi(
    createRoute({
      method: "get",
      path: "/examples",
      summary: "List the synthetic examples",
      responses: { 200: json(z.array(exampleSchema)), ...refused },
    }),
    (context) => context.json([...listExamples()], 200),
  );
  routes.openapi(
    createRoute({
      method: "get",
      path: "/examples/file",
      summary: "Download one file of the examples",
      request: { query: z.object({ name: z.string() }) },
      responses: { 200: fileAnswer, ...refused },
    }),
    (context) => {
      const { name, path, isFolder } = findExample(context.req.valid("query").name);
      if (isFolder) throw refusal(400, `The example "${name}" is a folder.`, "Name one of its files.");
      return sendDownload(context, path, name.split("/").at(-1)!);
    },
  );
  return routes;
}
