import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test}/**/*.test.ts"],
    setupFiles: ["src/library/catalogue.ts", "test/seed.fixture.ts"],
    // More than the cores, since many tests wait for a browser, a server or a queue.
    maxWorkers: "150%",
    // Starting threads is a third of a small command's cost. Tests of threads give --threads.
    env: { DUCTUS_THREADS: "1" },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
