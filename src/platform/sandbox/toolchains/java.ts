import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { quote } from "shell-quote";
import { InputError } from "../../../core/errors.ts";
import { BOX } from "../box/command.ts";
import { findProgram, mountsWith } from "../box/host.ts";
import type { Compiler } from "./compiled.ts";

/** These flags make the JVM start quickly and use few threads. */
const JVM = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-Xms16m",
  "-Dfile.encoding=UTF-8",
];
const DEEPEST = 8;
const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const LANDMARKS =
  /[{}]|\b(public|package|class|interface|enum|record)\b(?=\s+([\p{L}\p{N}_$.]{1,200}))|\bvoid\s+main\s*\(/gu;

/** The names that javac and java insist on: of the public type, and of the type that has `main`. */
export function javaNames(source: string): { file: string; main: string } {
  const open: (string | undefined)[] = [];
  let [prefix, isPublic] = ["", false];
  let declared: string | undefined;
  let file: string | undefined;
  let main: string | undefined;
  for (const [text, keyword, name] of source.replace(NOT_CODE, " ").matchAll(LANDMARKS)) {
    if (text === "{") {
      open.push(declared);
      declared = undefined;
    } else if (text === "}") open.pop();
    else if (keyword === "package") prefix = `${name}.`;
    else if (keyword === "public") isPublic ||= open.length === 0;
    else if (keyword) {
      declared = name;
      if (isPublic) file ??= name;
    } else if (main === undefined || (open.length === 1 && open[0] === file))
      main = open.slice(0, DEEPEST).join("$");
  }
  return { file: `${file ?? "Main"}.java`, main: prefix + (main || file || "Main") };
}

export function findJava(memory: number): Compiler {
  const { JAVA_HOME } = process.env;
  const found = (JAVA_HOME && findProgram("javac", join(JAVA_HOME, "bin"))) || findProgram("javac");
  if (!found)
    throw new InputError([
      "There is no javac on the PATH.",
      'Install a JDK, as with "apt install default-jdk-headless".',
    ]);
  const path = realpathSync(found);
  const home = dirname(dirname(path));
  const tool = (name: string): string =>
    quote([`${home}/bin/${name}`, ...[...JVM, "-Xmx768m"].map((flag) => `-J${flag}`)]);
  // Distributions move a JDK's settings to /etc and link to them.
  const settings = readdirSync("/etc").filter((name) => /^java(-\d+-openjdk)?$/.test(name));
  const parts = ["bin/java", "bin/javac", "bin/javap", "lib", "conf", "jre"].map((part) => join(home, part));
  const heap = `-Xmx${Math.max(16, Math.floor(memory / 2 ** 20))}m`;
  return {
    path,
    mounts: mountsWith([...parts, ...settings.map((name) => `/etc/${name}`)].map((each) => ({ path: each }))),
    identify: `${tool("javac")} -version 2>&1`,
    build(source) {
      const { file, main } = javaNames(source);
      return {
        file,
        compile: `export LC_ALL=C.UTF-8; ${tool("javac")} -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 1 -d . ${BOX}/*.java`,
        disassemble: `find . -name '*.class' -exec ${tool("javap")} -c -p {} +`,
        program: [
          "env",
          "LC_ALL=C.UTF-8",
          `${home}/bin/java`,
          ...JVM,
          heap,
          "-Xss64m",
          "-DONLINE_JUDGE=true",
          "-cp",
          ".",
          main,
        ],
      };
    },
  };
}
