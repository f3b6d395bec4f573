// The recipes in docs/timestep.md for importing timestep.

import { delimiter, join } from "node:path";
import { run } from "../../scripts/lib/shell";
import { expect } from "../tests/support/fixtures";
import { codeIn } from "./support/docs";
import { test } from "./support/repository";

const GAME = `package main

import (
	"fmt"
	"time"

	"github.com/steplab/steplab/timestep"
)

func main() {
	acc, _ := timestep.New(timestep.Config{Step: timestep.Every(20 * time.Millisecond)})
	acc.Advance(7 * time.Millisecond)
	frame := acc.Advance(48 * time.Millisecond)
	fmt.Println(frame.Steps, frame.Alpha)
}
`;

for (const heading of ["From a folder", "From a local git URL", "From a git host"]) {
  test(`timestep is imported with nothing else to download: ${heading}`, async ({ outside, repository }) => {
    outside.write({
      "game/main.go": GAME,
      // The repository stands in for the host, and any other address leads nowhere.
      gitconfig: `
        [url "${repository.url}"]
        insteadOf = https://git.example.com/you/steplab
        [url "file:///dev/null/"]
        insteadOf = https://`,
    });
    const env = {
      // The module cache is empty, so the Go in use is named: it may itself have come from the usual cache.
      PATH: join(run("go", ["env", "GOROOT"]), "bin") + delimiter + process.env.PATH,
      GOTOOLCHAIN: "local",
      GOMODCACHE: outside.at("modules"),
      GOFLAGS: "-modcacherw",
      GOENV: "off",
      // Neither Go nor git may reach the network.
      GOPROXY: "off",
      GIT_ALLOW_PROTOCOL: "file:https",
      GIT_CONFIG_GLOBAL: outside.at("gitconfig"),
    };
    const values = { "/path/to/steplab": repository.path, COMMIT: repository.commit };
    await outside.shell(
      `cd game; go mod init example.org/game\n${codeIn("docs/timestep.md", heading, "sh", values)}`,
      env,
    );
    expect(await outside.shell("cd game; go run .", env)).toBe("2 0.75");
  });
}
