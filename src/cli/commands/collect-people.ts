import type { Command } from "commander";
import { counted, grouped } from "../../core/wording.ts";
import type {
  CollectCodeforcesOptions,
  CollectGithubOptions,
  CollectGitOptions,
} from "../../research/operations/collect/options.ts";
import type { CollectCodeforcesResult } from "../../research/operations/collect/result.ts";
import { corpusOutputOption, reword, withBlameOptions, withServiceOptions } from "../collect-options.ts";
import { command, decimal, names } from "../options.ts";
import { type Flags, perform } from "../perform.ts";

function describe({ output, authors, written, earlier, failed }: CollectCodeforcesResult): string[] {
  const before = earlier > 0 ? ` It had ${grouped(earlier)} already.` : "";
  return [
    `Wrote ${counted(written, "record")} to ${output}, which has ${counted(authors, "author")}.${before}`,
    ...(failed > 0
      ? [`${grouped(failed)} failed, which the same command tries again and --json lists.`]
      : []),
  ];
}

export const gitCommand: Command = withBlameOptions(
  command("git", "take what each person wrote in local repositories, by blame"),
)
  .argument("<repositories...>", "clones, bare or not, or folders within them")
  .option("--revision <commit>", "a branch, tag or commit (default: HEAD)")
  .option("--mailmap <file>", "join or part authors, as .mailmap does")
  .option("--timeout <seconds>", "for one call of git (default: 300)", decimal)
  .action(async (repositories: string[], flags: CollectGitOptions & Flags) => {
    const { collectGit } = await import("../../research/operations/collect/git.ts");
    await perform(flags, (listeners) => collectGit({ ...flags, ...listeners, repositories }), describe);
  });
reword(gitCommand, { "--threads": "cores to keep busy; never changes a result (default: all)" });

export const githubCommand: Command = withServiceOptions(
  withBlameOptions(command("github", "the same through GitHub's API; a token goes in DUCTUS_GITHUB_TOKEN")),
  "https://api.github.com",
)
  .argument("<targets...>", "users or organisations, and repositories as OWNER/NAME")
  .action(async (targets: string[], flags: CollectGithubOptions & Flags) => {
    const { collectGithub } = await import("../../research/operations/collect/github.ts");
    await perform(flags, (listeners) => collectGithub({ ...flags, ...listeners, targets }), describe);
  });

export const codeforcesCommand: Command = withServiceOptions(
  command("codeforces", "join rank, rating, country and problem to sources that you hold")
    .addOption(corpusOutputOption)
    .option("--contest <numbers>", "find each file's author among these contests' submissions", names),
  "https://codeforces.com/api",
)
  .argument("<sources...>", "a corpus whose authors are handles; with --contest, files named by submission")
  .action(async (sources: string[], flags: CollectCodeforcesOptions & Flags & { contest?: string[] }) => {
    const { collectCodeforces } = await import("../../research/operations/collect/codeforces.ts");
    await perform(
      flags,
      (listeners) => collectCodeforces({ ...flags, ...listeners, sources, contests: flags.contest }),
      describe,
    );
  });
