import { isDeepStrictEqual } from "node:util";
import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { InputError } from "../../core/errors.ts";
import { checkOptions } from "../../platform/intake/options.ts";
import {
  type CourseChange,
  type CourseResource,
  courseChangeSchema,
  courseSchema,
  newCourseSchema,
  type ScreenRequest,
} from "../contract/courses.ts";
import type { Services } from "../services.ts";
import type { Catalogue } from "../workspace/catalogue.ts";
import type { CoursePlan, Saved } from "../workspace/records.ts";
import { newId } from "../workspace/workspace.ts";
import { collectionRoutes } from "./collection.ts";
import { body, byId, json, refused } from "./routing.ts";

function withoutDeleted({ detector, human, ...options }: ScreenRequest, catalogue: Catalogue): ScreenRequest {
  if (detector === undefined || !catalogue.find("model", detector)) return options;
  return { ...options, detector, human: human && catalogue.find("corpus", human)?.id };
}

export function describeCourse(
  { workspace, jobs }: Services,
  { plan, ...course }: Saved<"course">,
): CourseResource {
  const latest = (kind: string): CourseResource["preview"] => {
    const [job] = workspace.catalogue.list("job", { having: { kind }, uses: course.id, limit: 1 });
    return job && { job: jobs.describe(job), stale: !isDeepStrictEqual(job.plan, plan) };
  };
  const files = { exports: [...plan.exports], starter: [...plan.starter] };
  const options = course.options && withoutDeleted(course.options, workspace.catalogue);
  return { ...course, ...plan, ...files, options, preview: latest("preview"), screening: latest("screen") };
}

function reordered(exports: CoursePlan["exports"], order: CourseChange["exports"]): CoursePlan["exports"] {
  if (!order) return exports;
  const ids = (some: readonly { id: string }[]): string[] => some.map(({ id }) => id).sort();
  if (!isDeepStrictEqual(ids(order), ids(exports)))
    throw new InputError([
      "The order does not list each of the course's exports once.",
      "Load the course again.",
    ]);
  return order.map((change) => ({ ...exports.find(({ id }) => id === change.id)!, ...change }));
}

export function courseRoutes(services: Services): OpenAPIHono {
  const { catalogue } = services.workspace;
  const describe = (course: Saved<"course">): CourseResource => describeCourse(services, course);
  const routes = collectionRoutes(services.workspace, {
    kind: "course",
    plural: "courses",
    schema: courseSchema,
    describe,
  });
  routes.openapi(
    createRoute({
      method: "post",
      path: "/courses",
      summary: "Make an empty course",
      request: { body: body(newCourseSchema) },
      responses: { 201: json(courseSchema), ...refused },
    }),
    (context) => {
      const { name, ...reading } = context.req.valid("json");
      checkOptions(reading);
      const plan = { ...reading, exports: [], starter: [] };
      return context.json(describe(catalogue.add("course", newId(), { name, plan })), 201);
    },
  );
  routes.openapi(
    createRoute({
      method: "patch",
      path: "/courses/{id}",
      summary: "Rename a course, or order, rename and trust its exports",
      request: { params: byId, body: body(courseChangeSchema) },
      responses: { 200: json(courseSchema), ...refused },
    }),
    (context) => {
      const course = catalogue.get("course", context.req.valid("param").id);
      const {
        name = course.name,
        provenCases = course.provenCases,
        exports: order,
        keepOrder,
        ...changed
      } = context.req.valid("json");
      const reading = Object.fromEntries(
        Object.entries(changed).map(([key, value]) => [key, value ?? undefined]),
      );
      const exports = reordered(course.plan.exports, order);
      const isMoved = exports.some(({ id }, position) => id !== course.plan.exports[position]!.id);
      const plan = {
        ...course.plan,
        ...reading,
        exports,
        keepOrder: keepOrder ?? (isMoved ? undefined : course.plan.keepOrder),
      };
      checkOptions(plan);
      return context.json(describe(catalogue.change("course", course.id, { name, plan, provenCases })), 200);
    },
  );
  return routes;
}
