import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { run, WASM_ENV } from "./shell";

const PAGE_SOURCE = "web/src";

function licences(title: string, folder: string): string {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  if (files.length === 0) throw new Error(`${title} has no licence file`);
  return [
    `${title}\n${"=".repeat(title.length)}`,
    ...files.map((name) => readFileSync(join(folder, name), "utf8").trim()),
  ].join("\n\n");
}

/**
 * Returns the folders of the npm packages that have code in the pages. package.json cannot say: all its packages are
 * for development, so that an app which installs Steplab from git gets none of them.
 */
function bundledPackages(): string[] {
  const sources = readdirSync(PAGE_SOURCE, { recursive: true, encoding: "utf8" }).filter((name) =>
    /(?<!\.d)\.ts$/.test(name),
  );
  const contents = sources.map((name, i) => `export * as m${i} from ${JSON.stringify(`./${name}`)};`).join("\n");
  const { metafile } = buildSync({
    stdin: { contents, resolveDir: PAGE_SOURCE },
    bundle: true,
    format: "esm",
    external: ["go-wasm-exec"],
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  const folders = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set(folders)].sort();
}

function packageLicences(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return licences(`${name} ${version}`, folder);
}

/** Returns the licence of everything that the programs, the command and the pages are made of. */
export function thirdPartyNotices(programs: string[], command: string): string {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const modulesOf = (packages: string[], env: Record<string, string>): string[] =>
    run("go", ["list", "-deps", "-f", format, ...packages], env)
      .split("\n")
      .filter(Boolean);
  const modules = new Set([
    ...modulesOf(programs, WASM_ENV),
    ...modulesOf([command], { GOOS: "linux", GOARCH: "amd64" }),
  ]);
  const sections = [
    licences("Steplab", "."),
    licences("Go, with its wasm_exec.js", run("go", ["env", "GOROOT"])),
    ...[...modules].sort().map((line) => licences(...(line.split("\t") as [string, string]))),
    ...bundledPackages().map(packageLicences),
  ];
  return `\ufeff${sections.join("\n\n\n")}\n`;
}
