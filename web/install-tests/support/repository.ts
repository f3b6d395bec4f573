import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, Outside } from "./outside";

export interface Repository {
  path: string;
  url: string;
  commit: string;
}

/** Lets git commit on a machine that has no identity, or that signs. */
export const COMMITTER = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_AUTHOR_NAME: "Steplab",
  GIT_AUTHOR_EMAIL: "test@example.org",
  GIT_COMMITTER_NAME: "Steplab",
  GIT_COMMITTER_EMAIL: "test@example.org",
};

/**
 * Adds a new repository whose one commit is the source as it is now. The checkout itself would not do: it may be shallow
 * or detached, which Go refuses, and its last commit may not be what was built.
 */
export const test = base.extend<{ repository: Repository }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  repository: async ({}, use) => {
    base.skip(!existsSync(".git"), "This copy of the source is not a git repository.");
    const copy = new Outside();
    const list = ["-C", resolve("."), "ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    for (const name of (await copy.run("git", list)).split("\0").filter(existsSync)) {
      cpSync(name, join(copy.path, name));
    }
    const commit = await copy.shell("git init -q; git add .; git commit -qm Source; git rev-parse HEAD", COMMITTER);
    await use({ path: copy.path, url: pathToFileURL(copy.path).href, commit });
    await copy.remove();
  },
});
