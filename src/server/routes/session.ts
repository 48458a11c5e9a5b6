import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { version } from "../../platform/operation/version.ts";
import { type Session, sessionSchema } from "../contract/common.ts";
import type { Services } from "../services.ts";
import { JSON_BYTES } from "../settings.ts";
import { json, refused, router } from "./routing.ts";

export function sessionRoutes({ settings }: Services): OpenAPIHono {
  const { insightsOnly, allowPath, allowRun, allowEncoder, maxUpload, rateLimit } = settings;
  const session: Session = {
    version,
    access: insightsOnly ? "insights" : "full",
    allows: {
      paths: allowPath.length > 0,
      running: allowRun,
      encoders: insightsOnly ? [] : [...allowEncoder],
    },
    limits: {
      uploadBytes: insightsOnly ? 0 : maxUpload,
      jsonBytes: JSON_BYTES,
      requestsPerSecond: rateLimit,
    },
  };
  const routes = router();
  routes.openapi(
    createRoute({
      method: "get",
      path: "/session",
      summary: "What the token opens, and the server's limits",
      responses: { 200: json(sessionSchema), ...refused },
    }),
    (context) => context.json(session, 200),
  );
  return routes;
}
