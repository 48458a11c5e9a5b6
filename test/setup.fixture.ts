// Runs before each test file. Files share a process, so each must leave it as it was found.

import "../src/library/catalogue.ts";
import fc from "fast-check";
import { afterAll, vi } from "vitest";
import { leave } from "../src/platform/intake/files.fixture.ts";

// A property that fails must fail on every run.
fc.configureGlobal({ seed: 20_200_916, numRuns: 50 });

afterAll(() => {
  vi.unstubAllEnvs();
  leave();
});
