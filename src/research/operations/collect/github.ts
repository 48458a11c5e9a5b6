import { InputError } from "../../../core/errors.ts";
import { ApiClient } from "../../../platform/http/api.ts";
import { isExposed } from "../../../platform/http/secrets.ts";
import { orUnavailable, Unavailable } from "../../../platform/http/unavailable.ts";
import type { Implementation } from "../../../platform/operation/operation.ts";
import type { Run } from "../../../platform/operation/run.ts";
import { githubAt } from "../../collectors/github/api.ts";
import { openRemote } from "../../collectors/github/remote-repository.ts";
import { type GithubTarget, listRepositories, targetIn } from "../../collectors/github/targets.ts";
import { collectByBlame, type RepositoryToOpen } from "./blame.ts";
import type { CollectGithubInput } from "./github.declaration.ts";
import type { CollectBlameResult } from "./result.ts";
import { serviceSettings } from "./service.ts";
import { collectedText } from "./text.ts";

function nameOf({ owner, repository }: GithubTarget): string {
  return repository === undefined ? owner : `${owner}/${repository}`;
}

/** Makes a corpus of what named users wrote in their repositories, and of what anyone wrote in named repositories. */
async function collectGithub(options: CollectGithubInput, run: Run): Promise<CollectBlameResult> {
  const service = githubAt(options.endpoint, options.token);
  const { root } = service;
  const client = new ApiClient(
    service,
    serviceSettings(options, (notice) => run.warn(notice)),
  );
  const targets = options.targets.map((text) => targetIn(text, root));
  if (targets.length === 0)
    throw new InputError("No user or repository was given.\nName one, such as octocat.");
  if (isExposed(root)) run.warn(`${root} is not https, so the token travels unencrypted.`);
  const users = new Set(targets.filter((each) => !each.repository).map(({ owner }) => owner.toLowerCase()));

  async function toOpen(commitOf: (name: string) => string | undefined): Promise<RepositoryToOpen[]> {
    const byName = new Map<string, RepositoryToOpen>();
    for (const target of targets) {
      const listed = await orUnavailable(listRepositories(client, target));
      if (listed instanceof Unavailable || listed.length === 0) {
        const open = listed instanceof Unavailable ? listed : new Unavailable("has no public repositories");
        byName.set(nameOf(target), { shown: nameOf(target), open });
        continue;
      }
      const isNamed = target.repository !== undefined;
      for (const { full_name: name, fork, owner } of listed) {
        if (!isNamed && byName.has(name)) continue;
        const only = isNamed || owner.type === "Organization" ? undefined : users;
        const open =
          fork && !isNamed
            ? new Unavailable("a fork; name it to collect it")
            : () => openRemote(client, service, { name, only, commit: commitOf(name) });
        byName.set(name, { shown: name, open });
      }
    }
    return [...byName.values()];
  }

  // GitHub asks for one request at a time.
  return collectByBlame(
    run,
    { collector: "github", given: targets.map(nameOf), concurrency: 1, toOpen },
    options,
  );
}

export const collectGithubImplementation: Implementation<CollectGithubInput, CollectBlameResult> = {
  run: collectGithub,
  text: collectedText,
};
