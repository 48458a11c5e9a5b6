import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BOX } from "../src/platform/sandbox/box/command.ts";
import { openBoxes } from "../src/platform/sandbox/box/open.ts";
import { script } from "../src/platform/sandbox/box/script.ts";
import { findGcc } from "../src/platform/sandbox/toolchains/gcc.ts";
import { compileLimits } from "../src/platform/sandbox/toolchains/toolchain.ts";

const COMPILE = "g++ -std=gnu++17 -w -DONLINE_JUDGE";
const ROOMY = { ...compileLimits, seconds: 120, disk: 2 ** 29, output: 2 ** 29, memory: 2 ** 31 };

/**
 * Tells, in the sandbox, whether g++ accepts a program. It makes no code, and keeps a precompiled bits/stdc++.h
 * in `folder`, which g++ uses only for a program that includes that header first.
 */
export async function openSyntaxCheck(folder: string): Promise<(source: string) => Promise<boolean>> {
  const box = await openBoxes();
  const { mounts } = findGcc("cpp");
  const header = await box({
    command: script("export PATH", `${COMPILE} -x c++-header ${BOX}/all.h -o all.gch && cat all.gch`),
    files: { "all.h": "#include <bits/stdc++.h>\n" },
    mounts,
    limits: ROOMY,
  });
  if (header.exitCode !== 0) throw new Error(`The header did not compile: ${header.fault ?? header.stderr}`);
  mkdirSync(join(folder, "bits"), { recursive: true });
  writeFileSync(join(folder, "bits", "stdc++.h.gch"), header.stdout);
  return async (source) => {
    const { exitCode, fault, excess } = await box({
      command: script("export PATH", `${COMPILE} -fsyntax-only -I "$HEADERS" ${BOX}/main.cpp`),
      files: { "main.cpp": source },
      variables: { HEADERS: folder },
      mounts: [...mounts, { path: folder }],
      limits: ROOMY,
    });
    if (fault ?? excess) throw new Error(`The compiler did not finish: ${fault ?? excess}`);
    return exitCode === 0;
  };
}
