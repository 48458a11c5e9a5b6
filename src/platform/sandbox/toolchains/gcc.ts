import { InputError } from "../../../core/errors.ts";
import { sum } from "../../../core/lists.ts";
import { BOX } from "../box/command.ts";
import { findProgram, mountsWith, SYSTEM_PATH } from "../box/host.ts";
import type { Compiler } from "./compiled.ts";

/** The standards are fixed, since newer defaults refuse much older code. Contest code tests for ONLINE_JUDGE. */
const DIALECTS = {
  c: { command: "gcc", file: "main.c", flags: "-std=gnu11 -fpermissive" },
  cpp: { command: "g++", file: "main.cpp", flags: "-std=gnu++17" },
} as const;
const FLAGS = "-w -fmax-errors=1 -fno-diagnostics-show-caret -DONLINE_JUDGE";

/** Works out the features of calls from gcov's count for each function. */
function callCounts(lines: readonly string[]): Record<string, number> {
  const counts = lines
    .flatMap((line) => /^"execution_count": *(\d{1,15})$/.exec(line)?.[1] ?? [])
    .map(Number);
  // A program that leaves by _exit writes no counts.
  if (sum(counts) === 0) return {};
  const between = (least: number, most: number): number =>
    counts.filter((count) => count >= least && count <= most).length;
  return {
    calls: sum(counts),
    functionsCalledOnce: between(1, 1),
    functionsCalled10To49: between(10, 49),
    functionsCalled50To99: between(50, 99),
    functionsCalled100OrMore: between(100, Number.POSITIVE_INFINITY),
  };
}

export function findGcc(language: keyof typeof DIALECTS): Compiler {
  const { command, file, flags } = DIALECTS[language];
  const path = findProgram(command, SYSTEM_PATH);
  if (!path)
    throw new InputError([
      `There is no ${command} in /usr/bin.`,
      `Install it, as with "apt install ${command}".`,
    ]);
  return {
    path,
    mounts: mountsWith(
      ["/usr/libexec", "/usr/include", "/usr/local/include"].map((each) => ({ path: each })),
    ),
    identify: `version=$(${command} -dumpfullversion) && echo ${command} $version`,
    build(_, purpose) {
      // Unoptimised, so that the calls and instructions are the author's and not the optimiser's.
      const counting = purpose === "profile" ? "--coverage" : "";
      return {
        file,
        compile: `${command} ${flags} ${FLAGS} -O0 ${counting} -c ${BOX}/${file} -o main.o && ${command} ${counting} main.o -o main -lm -pthread`,
        disassemble: "objdump -d --no-show-raw-insn main.o",
        program: ["./main"],
        coverage: {
          print: `gcov -j -t main.o 2>/dev/null | grep -o '"execution_count": *[0-9]*'`,
          read: callCounts,
        },
      };
    },
  };
}
