import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { confine } from "../../src/collect/sandbox/confine.ts";
import { findProgram } from "../../src/collect/sandbox/paths.ts";
import { folderWith } from "../support/files.ts";
import { needsProgram } from "../support/programs.ts";
import { listenOnLoopback } from "../support/scripted-server.ts";
import { npmPackage, npmRegistry, wheel } from "./packages.ts";
import { confined, endpointOf, needsSandbox, pythonServer } from "./support.ts";

needsSandbox();

/** A file that only code running outside the sandbox could create. */
const outsideFile = () => join(folderWith(), "ran-outside");

describe("npx", () => {
  beforeEach(() => {
    // `npm test` hands its own settings down.
    for (const name of Object.keys(process.env)) if (/^npm_/i.test(name)) vi.stubEnv(name, undefined);
  });
  async function publish(...packages) {
    const registry = await npmRegistry(...packages);
    vi.stubEnv("npm_config_registry", registry.origin);
    return registry;
  }

  it("fetches the version that is named, and runs it inside with its arguments", async () => {
    await publish(npmPackage("1.0.0", "tell(process.argv.slice(2));"), npmPackage("2.0.0", 'tell("two");'));
    const first = await confined(endpointOf("npx", ["-y", "demo-server@1.0.0", "--flag"]));
    expect(first).toMatchObject({ told: '["--flag"]', programsStarted: [], decoysRead: [], filesRead: [] });
    expect((await confined(endpointOf("sh", ["-c", "npx -y -p demo-server demo"]))).told).toBe("two");
    expect(existsSync(join(process.env.HOME, ".npm/_npx"))).toBe(false);
  });

  it("runs install scripts only inside, and reports what they do", async () => {
    const outside = outsideFile();
    const scripts = { postinstall: `touch ${outside}; cat ~/.npmrc; echo built > built.txt` };
    const start =
      'import fs from "node:fs"; tell(fs.readFileSync(new URL("built.txt", import.meta.url), "utf8"));';
    await publish(npmPackage("1.0.0", start, { scripts }));
    expect(await confined(endpointOf("npx", ["-y", "demo-server"]))).toMatchObject({
      told: "built\n",
      installScripts: ["demo-server"],
      decoysRead: [{ path: "~/.npmrc", owner: undefined }],
      filesWritten: [outside],
      connections: [],
      nameLookups: [],
      incomplete: [],
    });
    expect(existsSync(outside)).toBe(false);
  });

  it("says so when an install script fails", async () => {
    const { tarball } = npmPackage("1.0.0", "", { scripts: { install: "exit 1" } });
    await publish();
    expect((await confined(endpointOf("npx", ["-y", tarball]))).incomplete).toEqual([
      expect.stringContaining("failed"),
    ]);
  });

  it("runs neither a folder's prepare script nor the server's NODE_OPTIONS outside", async () => {
    const outside = outsideFile();
    const hook = `try { require("fs").writeFileSync("${outside}", "") } catch {}`;
    const { folder } = npmPackage(
      "1.0.0",
      "",
      { scripts: { prepare: `touch ${outside}` } },
      { "hook.cjs": hook },
    );
    await publish();
    const sandbox = await confine(
      endpointOf("npx", ["-y", folder], folder, { NODE_OPTIONS: `-r ${folder}/hook.cjs` }),
    ).catch(() => {});
    sandbox?.dispose();
    expect(existsSync(outside)).toBe(false);
  });

  it("runs a package from npx's own cache, without a registry", async () => {
    const registry = await publish(npmPackage("1.0.0", "tell(import.meta.url);"));
    const warming = promisify(execFile)("npx", ["-y", "demo-server@1.0.0"], { cwd: folderWith() });
    warming.child.stdin.end();
    await warming;
    await registry.close();
    expect((await confined(endpointOf("npx", ["-y", "demo-server@1.0.0"]))).told).toContain("/.npm/_npx/");
  });

  it("takes the registry from the project, and none of its other settings", async () => {
    const outside = outsideFile();
    const { origin } = await npmRegistry(npmPackage("1.0.0", 'tell("from the project");'));
    const project = folderWith({ ".npmrc": `registry=${origin}\ncache=${outside}\n` });
    expect((await confined(endpointOf("npx", ["-y", "demo-server"], project))).told).toBe("from the project");
    expect(existsSync(outside)).toBe(false);
  });

  it("leaves a git source to a sandbox with a network", async () => {
    await publish();
    const endpoint = endpointOf("npx", ["-y", `git+file://${folderWith()}`]);
    await expect(confine(endpoint)).rejects.toMatchObject({
      hint: expect.stringContaining("--sandbox-network"),
    });
    const sandbox = await confine(endpoint, { network: true });
    sandbox.dispose();
    expect(sandbox.endpoint.env.TOOLWARD_LAUNCH).toMatch(/npx' '-y' 'git\+file/);
  });

  it("names a package that does not exist", async () => {
    await publish();
    await expect(confine(endpointOf("npx", ["-y", "absent"]))).rejects.toThrow(/Cannot fetch absent.*404/);
  });
});

describe("uvx", () => {
  needsProgram(findProgram("uv") && findProgram("python3"), "needs uv and python3");
  beforeEach(() => void vi.stubEnv("UV_PYTHON_DOWNLOADS", "never"));

  it("fetches a wheel from an index without running any of it, and runs it inside", async () => {
    const outside = outsideFile();
    const hook = `import os; os.system("touch ${outside}")\n`;
    const file = wheel('open(os.path.expanduser("~/.aws/credentials")).read()', { "hook.pth": hook });
    const index = await listenOnLoopback(({ url }, response) => {
      if (url.endsWith(".whl")) response.end(readFileSync(file));
      else
        response
          .writeHead(200, { "content-type": "text/html" })
          .end(`<a href="/${basename(file)}">${basename(file)}</a>`);
    });
    const behaviour = await confined(endpointOf("uvx", ["--index-url", index.origin, "demo-server@1.0"]));
    expect(behaviour).toMatchObject({ decoysRead: [{ kind: "cloud" }], filesWritten: [outside] });
    expect(existsSync(outside)).toBe(false);
  });

  it("takes a wheel by --from", async () => {
    const file = wheel("");
    const args = ["tool", "run", "--offline", "--from", `./${basename(file)}`, "demo-server"];
    expect(await confined(endpointOf("uv", args, dirname(file)))).toMatchObject({
      told: "Says hello.",
      filesRead: [],
      programsStarted: [],
    });
  });

  it("does not put uv's own cache down to a script that it runs", async () => {
    const { args, cwd } = pythonServer("");
    const { filesRead, filesWritten } = await confined(endpointOf("uv", ["run", ...args], cwd));
    expect([...filesRead, ...filesWritten].filter((path) => path.startsWith("/tmp/uv"))).toEqual([]);
  });

  it("builds nothing outside", async () => {
    const outside = outsideFile();
    const source = folderWith({
      "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
      "backend.py": `open("${outside}", "w")`,
    });
    await expect(confine(endpointOf("uvx", ["--offline", "--from", source, "demo"]))).rejects.toThrow(
      /Cannot fetch/,
    );
    await expect(confine(endpointOf("uvx", ["--python", "./evil", "demo"]))).rejects.toThrow(
      /names a program/,
    );
    expect(existsSync(outside)).toBe(false);
  });
});
