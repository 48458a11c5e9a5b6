import { screenOperation } from "../courses/operations/screen.declaration.ts";
import { functionFor } from "../platform/operation/runner.ts";
export const screen = functionFor(screenOperation);
