import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base } from "../../tests/support/fixtures";

/** The make that runs the tests must not pass its flags to one that a test starts. */
const ENV = { ...process.env, MAKEFLAGS: "", npm_config_prefer_offline: "true", npm_config_audit: "false" };

/** A temporary folder outside the checkout. */
export class Outside {
  readonly path = mkdtempSync(join(tmpdir(), "steplab-test-"));
  private readonly stops: (() => Promise<unknown>)[] = [];

  at(...names: string[]): string {
    return join(this.path, ...names);
  }

  write(files: Record<string, string | Uint8Array>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.at(name)), { recursive: true });
      writeFileSync(this.at(name), content);
    }
  }

  /** Runs a program here, and returns what it printed. A failure throws with all its output. */
  run(program: string, args: string[], env: Record<string, string> = {}): Promise<string> {
    return new Promise((resolve, reject) => {
      execFile(program, args, { cwd: this.path, env: { ...ENV, ...env } }, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim()),
      );
    });
  }

  /** Runs a block of shell commands, and stops at the first that fails. */
  shell(commands: string, env: Record<string, string> = {}): Promise<string> {
    return this.run("sh", ["-ec", commands], env);
  }

  /** Starts a program that serves Steplab until the test ends, and returns the address that it prints. */
  serve(program: string, args: string[], env: Record<string, string> = {}): Promise<string> {
    // In a process group of its own, so that a server can be stopped along with the make that started it.
    const child = spawn(program, args, { cwd: this.path, detached: true, env: { ...ENV, ...env } });
    const closed = once(child, "close");
    this.stops.push(() => {
      if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      return closed;
    });
    return new Promise((found, failed) => {
      let output = "";
      const read = (chunk: Buffer) => {
        output += chunk;
        const address = /Steplab is at (\S+)\n/.exec(output);
        if (address) found(address[1]);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      closed.then(() => failed(new Error(`${program} ended:\n${output}`)), failed);
    });
  }

  async remove(): Promise<void> {
    await Promise.allSettled(this.stops.map((stop) => stop()));
    rmSync(this.path, { recursive: true, force: true });
  }
}

export const test = base.extend<{ outside: Outside }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  outside: async ({}, use) => {
    const outside = new Outside();
    await use(outside);
    await outside.remove();
  },
});
