import type { Reporter, TestModule } from "vitest/node";
import type { Requirement } from "./requirements.fixture.ts";

/** Ends a run by saying what its skipped tests need. With DUCTUS_TEST_ALL set, any skipped test fails the run. */
export function skipReporter(missing: readonly Requirement[]): Reporter {
  return {
    onTestRunEnd(modules: readonly TestModule[]) {
      const skipped = modules.flatMap(({ children }) => [...children.allTests("skipped")]);
      const lines = missing.flatMap(({ tag, what, howToGet }) => {
        const { length } = skipped.filter(({ tags }) => tags.includes(tag));
        return length === 0 ? [] : `  ${length} for ${what}: ${howToGet}`;
      });
      if (lines.length > 0)
        console.log(
          ["Tests were skipped because this machine lacks what they need:", ...lines, ""].join("\n"),
        );
      if (process.env.DUCTUS_TEST_ALL && skipped.length > 0) {
        console.error("DUCTUS_TEST_ALL is set, but these tests did not run:");
        for (const { module, fullName } of skipped)
          console.error(`  ${module.relativeModuleId}: ${fullName}`);
        process.exitCode = 1;
      }
    },
  };
}
