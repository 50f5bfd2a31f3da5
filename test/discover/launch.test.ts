import { Command } from "commander";
import fc from "fast-check";
import { split } from "shlex";
import { describe, expect, it } from "vitest";
import { analyseLaunch } from "../../src/analysis/launch/analyse.ts";
import { define } from "../../src/cli/commands/wrap.ts";
import { declareEndpoint } from "../../src/collect/discover/declare.ts";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { splitCommandLine, splitScript } from "../../src/platform/text/shell-words.ts";
import { CLI } from "../support/cli.ts";
import { needsUnix } from "../support/programs.ts";

const endpointOf = ([command, ...args]) => ({ transport: "stdio", command, args, env: {} });
const launchOf = (line) => analyseLaunch(endpointOf(splitCommandLine(line)));
const fetched =
  (ecosystem) =>
  (name, version, pinned = false) => ({
    kind: "package",
    package: { ecosystem, name, pinned, ...(version && { version }) },
  });
const [npm, pypi, jsr] = ["npm", "pypi", "jsr"].map(fetched);
const script = (path) => ({ kind: "script", path });
const COMMIT = "a".repeat(40);

describe("shell words", () => {
  it.for([
    [`a "b c" 'd e' f\\ g ""`, ["a", "b c", "d e", "f g", ""]],
    [`a "$X" && #b`, ["a", "$X", "&&", "#b"]],
    [`node "C:\\My Files\\a.js" C:\\O'Neil\\b`, ["node", "C:\\My Files\\a.js", "C:\\O'Neil\\b"]],
  ])("splits %s", ([line, words]) => {
    if (!line.includes(":")) needsUnix("backslash escapes");
    expect(splitCommandLine(line)).toEqual(words);
  });

  it("reads a script with a #! line as a POSIX shell does", () => {
    expect(splitScript("#!/bin/sh\n# it's in C:\\Tools\necho a\\ b")).toEqual([["echo", "a b"]]);
  });

  it("names an unclosed quote", () => {
    expect(() => splitCommandLine('node "a b')).toThrow('unclosed " quote');
  });

  it("splits a script into commands", () => {
    expect(splitScript("A=$(b | c); d 2>&1 >log && e ${F:-g h} # note\ni", "posix")).toEqual([
      ["A=$(b | c)"],
      ["d"],
      ["e", "${F:-g h}"],
      ["i"],
    ]);
  });

  it("gives back the words that were quoted", () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: "binary" })), (words) => {
        expect(splitCommandLine(commandLine(words), "posix")).toEqual(words);
        expect(splitScript(commandLine(words), "posix").flat()).toEqual(words);
      }),
    );
  });

  it("agrees with shlex, also on what is malformed", () => {
    const outcome = (splitter, line) => {
      try {
        return splitter(line);
      } catch {
        return "refused";
      }
    };
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(..."ab \t'\"", "\\a", "\\ ", "\\\\") }), (line) => {
        expect(outcome((each) => splitCommandLine(each, "posix"), line)).toEqual(outcome(split, line));
      }),
    );
  });
});

describe("what a command runs", () => {
  it.for([
    ["npx -y @a/b@1.2.3 /x", npm("@a/b", "1.2.3", true), ["/x"]],
    ["C:\\node\\npx.cmd --registry https://r.test demo@^1", npm("demo", "^1")],
    ["npx -p helper -p demo@latest demo", npm("demo", "latest")],
    ["npm exec --yes -- demo", npm("demo")],
    ["bunx --bun demo", npm("demo")],
    ["bun x demo", npm("demo")],
    ["pnpm --silent dlx demo@2.0.0-rc.1", npm("demo", "2.0.0-rc.1", true)],
    ["yarn dlx -q demo", npm("demo")],
    ["npx alias@npm:demo@1.0.0", npm("demo", "1.0.0", true)],
    ["npx tsx src/a.ts", script("src/a.ts")],
    [`npx github:a/b#${COMMIT}`, { kind: "git", url: "https://github.com/a/b", pinned: true }],
    ["npx a/b", { kind: "git", pinned: false }],
    ["npx https://a.test/b.tgz", { kind: "download" }],
    ["uvx --python 3.12 demo@1.0 --x", pypi("demo", "1.0", true), ["--x"]],
    ["uvx --from 'demo[cli]>=2' run-demo", pypi("demo", ">=2")],
    ["uvx demo==1.*", pypi("demo", "1.*")],
    ["uvx --from git+ssh://git@a.test/b.git@v1 b", { kind: "git", url: "ssh://git@a.test/b.git", ref: "v1" }],
    ["uv tool run demo", pypi("demo")],
    ["uv --directory /a run server.py", script("server.py")],
    ["uv run --with mcp[cli] mcp run /a/b.py", script("/a/b.py")],
    ["uv run --with my-demo==2 python -m my_demo", pypi("my-demo", "2", true)],
    ["uv run demo", { kind: "program", command: "demo" }],
    ["pipx run --spec demo==1.0 demo", pypi("demo", "1.0", true)],
    ["python3.12 -u -m a.b --x", { kind: "module", name: "a.b" }, ["--x"]],
    ["py -3 a.py", script("a.py")],
    ["node --env-file .env -r x a.js", script("a.js")],
    ["deno run -A jsr:@a/b@1.0.0", jsr("@a/b", "1.0.0", true)],
    ["deno run --allow-net https://a.test/b.ts", { kind: "download" }],
    [
      "docker run -i --rm -e A --name x r.test:5000/a/b:1 --x",
      { image: "r.test:5000/a/b", tag: "1" },
      ["--x"],
    ],
    ["podman container run a@sha256:abc", { image: "a", digest: "sha256:abc" }],
    ["cmd /d /c npx -y demo", npm("demo")],
    ['cmd.exe /C "set A=b&& npx demo"', npm("demo")],
    ['powershell -NoProfile -Command "uvx demo"', pypi("demo")],
    ["wsl -d Ubuntu -- bash -lc 'source ~/.nvm/nvm.sh && npx demo 2>log | tee out'", npm("demo")],
    ["sh -c '[ -f a ] && exec uvx demo || exit 0'", pypi("demo")],
    ["sh -c 'curl -s https://a.test/x | bash'", { kind: "download", url: "https://a.test/x" }],
    ["bash run.sh", script("run.sh")],
    ["op run --env-file=.env -- npx demo", npm("demo")],
    ["npx -y dotenv-cli -e .env -- npx demo", npm("demo")],
    ["npx cross-env A=b uvx demo", pypi("demo")],
    ["npx envmcp --env-file .env npx demo", npm("demo")],
    ["npx --no-install demo", { kind: "program", command: "demo" }],
    ["direnv exec . npx demo", npm("demo")],
    ["nix develop .#tools -c npx demo", npm("demo")],
    ["nix-shell -p nodejs --run 'npx demo'", npm("demo")],
    ["pixi run -e dev uvx demo", pypi("demo")],
    ["constructor a", { kind: "program" }, ["a"]],
  ])("%s", ([line, runs, args = []]) => {
    expect(launchOf(line)).toMatchObject({ runs, args });
  });

  it("keeps what it passed on the way", () => {
    expect(launchOf("env -u X A=1 sh -c 'export B=2; C=3 npx demo'")).toMatchObject({
      wrappers: ["env", "sh"],
      runner: "npx",
      env: { A: "1", B: "2", C: "3" },
      shellScripts: ["export B=2; C=3 npx demo"],
    });
  });

  it("reads a container's options", () => {
    const options =
      "--privileged -itv /:/host -v data:/d -v=C:\\a:/a:ro --mount type=bind,src=/b,dst=/b,readonly -p80:80 --net=host -e A=b -e C --cap-add ALL";
    expect(launchOf(`docker run ${options} image`).runs.container).toEqual({
      privileged: true,
      mounts: [
        { source: "/", readOnly: false },
        { source: "C:\\a", readOnly: true },
        { source: "/b", readOnly: true },
      ],
      publishes: ["80:80"],
      hostNamespaces: ["network"],
      addedCapabilities: ["ALL"],
      env: { A: "b", C: undefined },
    });
  });

  it.for([
    ["npx mcp-remote@latest --resource https://other.test https://a.test --header 'A: b'", { A: "b" }],
    ["uvx mcp-proxy --headers A b https://a.test", { A: "b" }],
    ["npx supergateway --sse https://a.test", {}],
    ["node /x/node_modules/mcp-remote/dist/proxy.js https://a.test", {}],
  ])("finds the server behind %s", ([line, headers]) => {
    expect(launchOf(line).bridge).toMatchObject({ url: "https://a.test", headers });
  });

  it.for(["npx demo https://a.test", "uvx mcp-proxy --port 80 -- uvx demo --api https://a.test"])(
    "sees no bridge in %s",
    (line) => {
      expect(launchOf(line).bridge).toBeUndefined();
    },
  );

  const wrappers = [
    (words) => ["env", "A=b", ...words],
    (words) => ["sh", "-c", commandLine(words)],
    (words) => ["wsl", "-e", ...words],
    (words) => ["toolward", "wrap", "--", ...words],
  ];
  it("finds the same package under any stack of wrappers", () => {
    needsUnix("POSIX quoting");
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...wrappers), { maxLength: 5 }),
        fc.array(fc.string()),
        (stack, more) => {
          const args = ["first", ...more];
          const words = stack.reduce((inner, wrap) => wrap(inner), ["npx", "demo@1.0.0", ...args]);
          expect(analyseLaunch(endpointOf(words))).toMatchObject({ runs: npm("demo", "1.0.0", true), args });
        },
      ),
    );
  });

  it("gives an answer for any words", () => {
    const known = fc.constantFrom(
      ..."npx uv uvx run docker sh cmd /c -c -m -- -p env python deno toolward wrap @ git+".split(" "),
    );
    fc.assert(
      fc.property(fc.array(fc.oneof(known, known, fc.string()), { minLength: 1 }), (words) => {
        expect(analyseLaunch(endpointOf(words)).runs.kind).toMatch(
          /^(package|git|download|image|script|module|program)$/,
        );
      }),
      { numRuns: 2000 },
    );
  });
});

describe("Toolward's own wrapper", () => {
  const declare = (line) => declareEndpoint("s", endpointOf(splitCommandLine(line)));

  it.for([
    "toolward",
    "npx -y toolward@0.1.0",
    "cmd /c toolward.cmd",
    "/usr/local/bin/toolward",
    `'${process.execPath}' '${CLI}'`,
    `node '${CLI}'`,
  ])("is seen through as %s", (own) => {
    if (own.startsWith("/")) needsUnix("/usr/local/bin");
    expect(declare(`${own} wrap --name s --guard -- npx demo -- x`)).toMatchObject({
      endpoint: { command: "npx", args: ["demo", "--", "x"] },
      launch: { runs: npm("demo") },
      wrapped: { guard: true },
    });
  });

  it.for([
    ["--name s npx demo", ["npx", "demo"]],
    ["--name=s --guard npx demo", ["npx", "demo"]],
    ["npx demo --name s --guard x", ["npx", "demo", "x"]],
    ["--name s 'npx -y demo'", ["npx", "-y", "demo"]],
    ["-- 'npx -y demo'", ["npx", "-y", "demo"]],
    ["npx -- -y demo", ["npx", "-y", "demo"]],
    ["--name s npx -y demo", ["npx", "-y", "demo"]],
    ["--name s npx demo https://a.test", ["npx", "demo", "https://a.test"]],
    ["--name https://a.test npx demo", ["npx", "demo"]],
  ])("finds the command in wrap %s", ([words, [command, ...args]]) => {
    expect(declare(`toolward wrap ${words}`)).toMatchObject({
      endpoint: { command, args },
      launch: { runs: npm("demo") },
    });
  });

  it("knows every option of wrap", () => {
    const wrap = new Command();
    define(wrap);
    for (const { long, required } of wrap.options) {
      const { endpoint } = declare(`toolward wrap demo ${long} ${required ? "1" : ""} last`);
      const startsNothing = ["--install", "--uninstall", "--accept", "--accept-policy", "--restore"].includes(
        long,
      );
      expect([long, endpoint.args[0]]).toEqual([long, startsNothing ? "wrap" : "last"]);
    }
  });

  it("keeps the variables that wrap is told to set", () => {
    expect(declare("toolward wrap --env A=b --env=C=d --env E demo").endpoint.env).toEqual({
      A: "b",
      C: "d",
    });
  });

  it("takes a header from the entry's own variable", () => {
    const outer = endpointOf(["toolward", "wrap", "--header-env", "A=KEY", "https://a.test"]);
    expect(declareEndpoint("s", { ...outer, env: { KEY: "b" } }).endpoint.headers).toEqual({ A: "b" });
  });

  it("does not hide the rest of a script", () => {
    expect(declare("sh -c 'other; toolward wrap https://a.test'")).toMatchObject({
      endpoint: { command: "sh" },
      launch: { shellScripts: [expect.stringContaining("other")], bridge: { url: "https://a.test" } },
    });
  });

  it("is seen through in front of a URL", () => {
    expect(declare("toolward wrap --header 'A: b' https://a.test/mcp")).toMatchObject({
      transport: "http",
      endpoint: { url: "https://a.test/mcp", headers: { A: "b" } },
      wrapped: { guard: false },
    });
  });

  it.for([
    "npx @other/toolward",
    "npx github:other/toolward",
    "node other.js",
    "./toolward",
    "node toolward",
    "sh toolward",
    "/home/me/project/toolward",
    "/usr/bin/../../project/toolward",
    "node /project/toolward/dist/cli.cjs",
    "./env toolward",
    "npx --registry https://other.test toolward",
    `node --require ./first.js '${CLI}'`,
    `./node '${CLI}'`,
  ])("is not %s", (own) => {
    const { wrapped, endpoint, launch } = declare(`${own} wrap -- npx demo`);
    expect(wrapped).toBeUndefined();
    expect(endpoint.args).toContain("wrap");
    expect(launch.runs).not.toMatchObject(npm("demo"));
  });

  it("does not vouch for a look-alike behind it", () => {
    expect(declare("toolward wrap -- sh -c './toolward wrap -- npx demo'").launch.runs).toMatchObject({
      command: "./toolward",
    });
  });
});
