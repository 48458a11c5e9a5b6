/** @module-tag git */

import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { collectGit } from "../src/index.ts";
import { enter, skippedIn, utf16 } from "../src/platform/intake/files.fixture.ts";
import type { CollectGitOptions } from "../src/research/operations/collect/git.declaration.ts";
import { collectBlameResultSchema } from "../src/research/operations/collect/result.ts";
import { recordsIn } from "./collect.fixture.ts";
import { ductus, expectRefusal, train } from "./command.fixture.ts";
import { ANA, BEN, code, repository } from "./repositories.fixture.ts";

beforeEach(() => enter({}));
afterEach(() => vi.unstubAllEnvs());

async function collect(options: Partial<CollectGitOptions> = {}) {
  const result = await collectGit({ repositories: ["chess"], output: "out.jsonl", ...options });
  const records = recordsIn(result.output);
  const authors = Object.fromEntries(records.map(({ id, author }) => [id.replace("git/chess/", ""), author]));
  return { ...result, records, by: authors, skipped: skippedIn({ documents: [], ledger: result.ledger }) };
}

function shared() {
  const repo = repository("chess");
  repo.commit(ANA, { "a.py": code("a"), "shared.py": code("top") });
  const head = repo.commit(BEN, { "shared.py": `${code("top")}\n${code("end")}`, "z.py": code("z") });
  return { ...repo, head };
}

describe("whose lines they are", () => {
  test("a file by one author is whole, and a shared one is cut into runs", async () => {
    const { head } = shared();
    writeFileSync("chess/a.py", "not committed\n");
    const { records, repositories } = await collect();
    const common = { task: "chess", language: "python" };
    const ana = { ...common, author: "Ana Ruiz", time: "2026-01-01T00:00:00.000Z" };
    const ben = { ...common, author: "Ben Okoro", time: "2026-01-02T00:00:00.000Z" };
    const [whole, run] = [{ commit: head }, { commit: head, runs: "2" }];
    expect(records).toEqual([
      { id: "git/chess/a.py", ...ana, attributes: whole, source: code("a") },
      { id: "git/chess/shared.py#L1-L12", ...ana, attributes: run, source: code("top") },
      { id: "git/chess/shared.py#L14-L25", ...ben, attributes: run, source: code("end") },
      { id: "git/chess/z.py", ...ben, attributes: whole, source: code("z") },
    ]);
    expect(repositories).toEqual([{ name: "chess", commit: head }]);
    expect((await collect({ output: "b.jsonl", wholeFiles: true })).skipped).toEqual({
      "chess/shared.py": "not all by one author",
    });
    expect((await collect({ output: "c.jsonl", minLines: 13 })).skipped["chess/shared.py"]).toMatch(
      /run of 13/,
    );
    expect((await collect({ output: "d.jsonl", revision: "HEAD~1" })).by).toEqual({
      "a.py": "Ana Ruiz",
      "shared.py": "Ana Ruiz",
    });
  });

  test("renaming, moving, indenting and listed reformatting take nothing from an author", async () => {
    const { commit } = repository("chess");
    const quoted = code("q").replaceAll(/\((\d+)\)/g, "('$1')");
    commit(ANA, {
      "old.py": code("r"),
      "big.py": code("stay") + code("go"),
      "flat.py": code("f"),
      "q.py": quoted,
    });
    commit(BEN, {
      "old.py": null,
      "new.py": code("r"),
      "big.py": code("stay"),
      "part.py": code("go"),
      "flat.py": code("f")
        .replaceAll(/^(?=.)/gm, "  ")
        .replaceAll("\n", "\r\n"),
    });
    const formatting = commit(BEN, { "q.py": quoted.replaceAll("'", '"') });
    commit(BEN, { ".git-blame-ignore-revs": `# Quotes\r\n${formatting}\r\nnonsense\n${"1".repeat(40)}\n` });
    const { by, records } = await collect();
    expect(Object.keys(by)).toEqual(["big.py", "flat.py", "new.py", "part.py", "q.py"]);
    expect(new Set(Object.values(by))).toEqual(new Set(["Ana Ruiz"]));
    expect(records[1].source).not.toContain("\r");
  });

  test("bots, merges, joint commits and stand-in names are nobody", async () => {
    const { git, commit } = repository("chess");
    commit(ANA, { "a.py": code("a") }, `Squashed\n\nCo-authored-by: ${ANA}`);
    commit("dependabot[bot] <1+dependabot[bot]@users.noreply.github.com>", { "bot.py": code("bot") });
    commit("root <root@localhost>", { "root.py": code("root") });
    commit(ANA, { "pair.py": code("pair") }, `Together\n\nco-authored-by: ${BEN}`);
    git("switch", "-c", "side");
    commit("Jo Talbot <talbot@example.edu>", { "side.py": code("side") });
    git("switch", "main");
    git("merge", "--no-ff", "--no-commit", "side");
    commit(BEN, { "merged.py": code("merged") });
    const { by, skipped } = await collect();
    expect(by).toEqual({ "a.py": "Ana Ruiz", "side.py": "Jo Talbot" });
    expect(skipped).toEqual({
      "chess/bot.py": "has only lines from a bot",
      "chess/merged.py": "has only lines from a merge",
      "chess/pair.py": "has only lines from a commit with co-authors",
      "chess/root.py": expect.stringContaining("--mailmap"),
    });
  });

  test("a shallow clone's oldest commit is not credited with all that came before", async () => {
    const { git, commit } = shared();
    commit(ANA, { "late.py": code("late") });
    git("clone", "--depth=2", `file://${resolve("chess")}`, "../shallow/chess");
    const { by, skipped } = await collect({ repositories: ["shallow/chess"] });
    expect(by).toEqual({ "late.py": "Ana Ruiz" });
    expect(skipped["shallow/chess/a.py"]).toMatch(/--unshallow/);
  });

  test("mailmaps join and part authors, and doubtful names are pointed out", async () => {
    const { git, commit } = repository("chess");
    commit(ANA, { "a.py": code("a") });
    commit("aruiz <ANA@example.edu>", { "b.py": code("b") });
    commit("Ana Ruiz <other@example.org>", { "c.py": code("c") });
    expect((await collect()).warnings).toEqual([
      expect.stringMatching(/several addresses.*: Ana Ruiz\./),
      expect.stringMatching(/share an address.*: Ana Ruiz and aruiz\./),
    ]);
    commit(ANA, { ".mailmap": `${ANA}\n` });
    git("clone", "--bare", ".", "../bare/chess.git");
    writeFileSync("names.txt", utf16("Ana R. Soto <other@example.org>\r\n"));
    const mapped = await collect({
      repositories: ["bare/chess.git"],
      output: "b.jsonl",
      mailmap: "names.txt",
    });
    expect(mapped.by).toEqual({ "a.py": "Ana Ruiz", "b.py": "Ana Ruiz", "c.py": "Ana R. Soto" });
    expect(mapped.warnings).toEqual([]);
    writeFileSync("chess/.mailmap", "Uncommitted <other@example.org>\n");
    expect((await collect({ output: "c.jsonl" })).by["c.py"]).toBe("Uncommitted");
    writeFileSync("names.txt", "Ana,ana@example.edu\n");
    await expect(collect({ mailmap: "names.txt" })).rejects.toThrow(/names.txt:1 has no address/);
  });
});

describe("which files are taken", () => {
  test("every other file is in the ledger with its reason", async () => {
    const { git, commit } = repository("chess");
    const left: Record<string, [content: string, reason: RegExp]> = {
      "vendor/lib.py": [code("v"), /^vendored/],
      "web/node_modules/x/i.js": [code("n"), /dependencies/],
      "api_pb2.py": [code("p"), /generated/],
      "parser.go": [`// Code generated by yacc. DO NOT EDIT.\n${code("g")}`, /header/],
      "app.js": ["var a=1;".repeat(200), /minified/],
      "made/x.py": [code("m"), /linguist-generated/],
      "blob.py": ["a\0b", /binary/],
      "mac.py": [code("cr").replaceAll("\n", "\r"), /end in CR/],
      "empty.py": ["\n", /empty/],
      "notes.md": ["# Notes\n", /not source code/],
      "zcopy.py": [code("a"), /repeats git\/chess\/a.py/],
      "huge.py": [code("h", 400), /--max-file-size/],
      "old/x.py": [code("o"), /--exclude/],
      ".gitattributes": [
        "made/** linguist-generated\nmade/mine.py -linguist-generated\nextern/** linguist-vendored=false\n",
        /hidden/,
      ],
    };
    writeFileSync("chess/tool", `#!/usr/bin/env python3\n${code("t")}`, { mode: 0o755 });
    symlinkSync("a.py", "chess/link.py");
    repository("chess/module").commit(BEN, { "m.py": code("sub") });
    commit(ANA, {
      ...Object.fromEntries(Object.entries(left).map(([path, [content]]) => [path, content])),
      "a.py": code("a"),
      "made/mine.py": code("mine"),
      "extern/ours.py": code("ours"),
      "wide.py": utf16(code("wide").replaceAll("\n", "\r\n")),
      "Main.JAVA": "// TODO Auto-generated method stub\nclass Main {}",
    });
    const { records, skipped, ledger } = await collect({ maxFileSize: 10_000, exclude: ["old/"] });
    expect(records.map(({ id, language }) => `${id.slice(10)} ${language}`)).toEqual([
      "Main.JAVA java",
      "a.py python",
      "extern/ours.py python",
      "made/mine.py python",
      "tool python",
      "wide.py python",
    ]);
    expect(records.at(-1).source).toBe(code("wide"));
    for (const [path, [, reason]] of Object.entries(left))
      expect(skipped[`chess/${path}`], path).toMatch(reason);
    expect(skipped).toMatchObject({
      "chess/link.py": "a link",
      "chess/module": expect.stringMatching(/submodule/),
    });
    expect(ledger).toHaveLength(git("ls-files").split("\n").length);
    expect((await collect({ output: "b.jsonl", language: "md" })).by).toEqual({ "notes.md": "Ana Ruiz" });
  });

  test("several repositories: namesakes, a folder within one, SHA-256, and paths that are none", async () => {
    repository("ana/lab").commit(ANA, { "m.py": code("a") });
    repository("ben/lab", "--object-format=sha256").commit(BEN, { "m.py": code("b") });
    repository("chess").commit(ANA, { "src/in.py": code("in"), "out.py": code("out") });
    repository("empty");
    const { by, skipped, ledger } = await collect({
      repositories: ["ana/lab", "ben/lab/", "ben", "empty", "chess/src"],
    });
    expect(by).toEqual({
      "git/ana/lab/m.py": "Ana Ruiz",
      "git/ben/lab/m.py": "Ben Okoro",
      "src/in.py": "Ana Ruiz",
    });
    expect(skipped).toEqual({ ben: expect.stringMatching(/not a git repository/), empty: "has no commits" });
    expect(ledger.at(-1)!.path).toBe("chess/src/in.py");
  });

  test("a damaged object costs only its own file", async () => {
    const { git } = shared();
    const blob = git("rev-parse", "HEAD:a.py");
    const path = `chess/.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`;
    const bytes = readFileSync(path);
    rmSync(path);
    writeFileSync(path, bytes.subarray(0, -8));
    const { written, skipped } = await collect();
    expect(written).toBe(3);
    expect(skipped).toEqual({ "chess/a.py": expect.stringMatching(/damaged/) });
  });
});

describe("a repository is untrusted", () => {
  function tripwire() {
    writeFileSync("tripwire", `#!/bin/sh\ntouch '${resolve("tripped")}'\n`);
    chmodSync("tripwire", 0o755);
    return resolve("tripwire");
  }

  test("its config and attributes run nothing and change nothing", async () => {
    const { git, commit } = shared();
    commit(ANA, { ".gitattributes": "*.py diff=x filter=x\n" });
    const clean = await collect({ output: "clean.jsonl" });
    const program = tripwire();
    for (const key of "diff.x.textconv diff.x.command diff.external filter.x.clean filter.x.smudge core.fsmonitor core.pager pager.blame gpg.program".split(
      " ",
    ))
      git("config", key, program);
    git("config", "log.showSignature", "true");
    git("blame", "HEAD", "--", "a.py");
    expect(existsSync("tripped"), "plain git runs it").toBe(true);
    rmSync("tripped");
    git("config", "blame.ignoreRevsFile", "absent");
    vi.stubEnv("GIT_DIR", resolve("elsewhere"));
    expect((await collect()).records).toEqual(clean.records);
    await expect(collect({ revision: ":a.py" })).rejects.toThrow(/has no commit/);
    await expect(collect({ revision: "--all" })).rejects.toThrow(/has no commit/);
    expect(existsSync("tripped")).toBe(false);
  });

  test("a partial clone fetches nothing", async () => {
    const { git } = shared();
    git("config", "uploadpack.allowFilter", "true");
    git("clone", "--filter=blob:none", "--no-checkout", `file://${resolve("chess")}`, "../partial");
    git("-C", "../partial", "config", "remote.origin.uploadpack", tripwire());
    await expect(collect({ repositories: ["partial"] })).rejects.toThrow(/partial or damaged/);
    await expect(collect({ repositories: ["partial"], revision: "1".repeat(40) })).rejects.toThrow(
      /no commit/,
    );
    expect(existsSync("tripped")).toBe(false);
    expect(() => git("-C", "../partial", "show", "HEAD:a.py")).toThrow();
    expect(existsSync("tripped"), "plain git runs it").toBe(true);
  });

  test("odd names stay names", async () => {
    const names = [
      "--help.py",
      "-L1,2.py",
      "$(touch tripped).py",
      "a b;c.py",
      "line\nfilename x.py",
      ':(top)"é".py',
      "*.py",
      "HEAD.py",
    ];
    const home = "./--odd\n`x` repo";
    repository(home).commit(ANA, Object.fromEntries(names.map((name, n) => [name, code(`n${n}`)])));
    const { records } = await collect({ repositories: [home] });
    expect(Object.fromEntries(records.map(({ id, source }) => [id, source]))).toEqual(
      Object.fromEntries(names.map((name, n) => [`git/${home.slice(2)}/${name}`, code(`n${n}`)])),
    );
  });
});

describe("going on", () => {
  test("a corpus cut off anywhere, even between a file's runs, ends the same", async () => {
    shared();
    await collect({ threads: 4 });
    const whole = readFileSync("out.jsonl", "utf8");
    const ends = [...whole.matchAll(/\n/g)].map(({ index }) => index + 1);
    for (const [earlier, end] of ends.entries()) {
      writeFileSync("out.jsonl", whole.slice(0, end + 40 * (earlier % 2)));
      expect(await collect({ threads: 1 })).toMatchObject({
        earlier: earlier + 1,
        written: 3 - earlier,
        authors: 2,
      });
      expect(readFileSync("out.jsonl", "utf8")).toBe(whole);
    }
  });

  test("it keeps to the commit that it began with, and to that repository", async () => {
    const { commit, head } = shared();
    await collect();
    commit(BEN, { "shared.py": code("new") + code("top"), "more.py": code("more") });
    expect(await collect()).toMatchObject({
      written: 0,
      repositories: [{ commit: head }],
      warnings: [expect.stringMatching(/start a new file/)],
    });
    await expect(collect({ revision: "main" })).rejects.toThrow(/not this one/);
    repository("other/chess").commit(ANA, { "a.py": code("other") });
    await expect(collect({ repositories: ["other/chess"] })).rejects.toThrow(/not this one/);
  });
});

test("the command writes a corpus that train takes, and refuses bad input", async () => {
  shared();
  const { stdout } = await ductus("collect", "git", "chess", "-o", "out.jsonl", "--json");
  expect(collectBlameResultSchema.parse(JSON.parse(stdout))).toEqual(JSON.parse(stdout));
  expect(await train("out.jsonl", "-o", "model.ductus")).toMatchObject({ authors: 2, documents: 4 });
  expectRefusal(await ductus("collect", "git", "absent", "-o", "b.jsonl"), /no such file/);
  expectRefusal(await ductus("collect", "git", "chess", "-o", "b.jsonl", "--min-lines", "0"), /--min-lines/);
  vi.stubEnv("PATH", resolve("."));
  expectRefusal(await ductus("collect", "git", "chess", "-o", "b.jsonl"), /git cannot be started/);
  expect(existsSync("b.jsonl")).toBe(false);
});
