import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { sha256 } from "../../src/model/hash.ts";
import { commandLine } from "../../src/platform/text/phrases.ts";
import { rule } from "../../src/rules/secret/secret-in-config.ts";
import { redactWords } from "../../src/secrets/display.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";
import { matchesStoredLaunch, redactStoredLaunch } from "../../src/secrets/stored-launch.ts";
import { readPin } from "../../src/store/pins.ts";
import { toolward } from "../support/cli.ts";
import { configured } from "../support/configured.ts";
import { noise } from "../support/fake-secrets.ts";
import { everythingIn, folderWith } from "../support/files.ts";
import { findingsOf } from "../support/rule-tester.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";

const PASSWORD = "its2Tulip9";
const findings = ([command, ...args]) => findingsOf(rule, configured({ command, args }));
const wordsOf = (line, password) => line.split(" ").map((word) => word.replace("PW", password));

function expectHiddenAndReported(words, shown) {
  expect(redactWords(words)).toEqual(shown);
  expect(findings(words)).toMatchObject([{ severity: "high" }]);
  expect(redactStoredLaunch(commandLine(words))).toBe(commandLine(shown));
}

const LINES = [
  "sqlcmd -S db -U sa -P PW",
  "C:\\tools\\sqlcmd.exe -PPW",
  "docker exec cache redis-cli -h cache -a PW ping",
  "/usr/bin/ldapsearch -x -D cn=admin -w PW",
  "mysql -u root -pPW shop",
  "sshpass -p PW ssh -p 2222 host",
  "mongosh --host db -p PW",
  "docker login -p PW registry.test",
  "curl --proxy-user bob:PW https://a.test",
  "curl -su bob:PW https://a.test",
  "run --proxy-user=bob:PW",
  "run -U bob:PW",
  "run -U sa -P PW",
  "smbclient //host/share -U bob%PW",
  "lftp -u bob,PW host",
  "sqlplus bob/PW",
  "openssl rsa -passin pass:PW",
  "run postgres://app:PW@db/shop",
];

describe("a password is hidden and reported", () => {
  it.for(LINES)("in the words of %s", (line) => {
    for (const password of [PASSWORD, "it's2Tulip9", "a<2Tulip9", 'a"2Tulip9', "two Tulips 9"])
      expectHiddenAndReported(wordsOf(line, password), wordsOf(line, "[redacted]"));
  });

  it.for([
    ...LINES,
    "echo PW | docker login --password-stdin",
    "printf '%s' 'PW' | helm registry login -u bob --password-stdin",
    'gh auth login --with-token <<< "PW"',
    "cd /srv && redis-cli \\\n  -a 'PW' ping; exit",
    'curl -u "bob:PW" https://a.test',
  ])("in the script %s", (line) => {
    const [script, shown] = [PASSWORD, "[redacted]"].map((each) => line.replace("PW", each));
    expectHiddenAndReported(["sh", "-c", script], ["sh", "-c", shown]);
    expect(createRedactor().text(`It ran: ${script}`)).toBe(`It ran: ${shown}`);
  });

  it.for(["it's2Tulip9", "a<2Tulip9", "two Tulips 9", "it's@2Tulip9"])("in a URL in text: %s", (password) => {
    expect(createRedactor().text(`at postgres://app:${password}@db/shop.`)).toBe(
      "at postgres://app:[redacted]@db/shop.",
    );
  });

  it.for([
    [["--header", "Authorization:", "Bearer"]],
    [["--header", "Authorization: Bearer"]],
    [["--header=Authorization:Bearer"]],
    [["-H", "Authorization", "Basic"]],
    [["--header", "X-Api-Key:"]],
  ])("in a header that is split after %j", ([lead]) => {
    const words = ["npx", "mcp-remote", ...lead, noise(24)];
    expect(redactWords(words).at(-1)).toBe("[redacted]");
    expect(findings(words)).toMatchObject([{ severity: "high", field: `args[${words.length - 2}]` }]);
    expect(findings(words.with(-1, "${TOKEN}"))).toEqual([]);
  });
});

it.for([
  "docker run --name mongosh -p 27017:27017 -u 1000:1000 -w /app -a stdout -P image",
  "mysql -P 3306 -p shop",
  "redis-cli -p 6379 -a ${REDIS_PASSWORD}",
  'redis-cli -a "$(cat file)"',
  "redis-cli ping; ls -a folder9",
  "run -u https://a.test:8443/mcp",
  "uvx -U tool -p python3.12",
  "echo $TOKEN | docker login --password-stdin",
  "echo hello9 | cat",
  "run postgres://app:<password>@db/shop",
  "open http://localhost:3000 as bob@a.test",
  '{"url":"http://host:port","mail":"bob@a.test"}',
])("%s holds no password", (line) => {
  for (const words of [line.split(" "), ["sh", "-c", line]]) {
    expect(findings(words)).toEqual([]);
    if (!line.includes("$(")) expect(redactWords(words)).toEqual(words);
  }
});

it.for(["zip -u ", "-u a", "echo a | -stdin ", " -p \\\n", "://a:' "])(
  "gets through a megabyte of %j",
  (unit) => {
    const text = `${unit.repeat(2 ** 20 / unit.length)}\n\nredis-cli -a ${PASSWORD}`;
    expect(createRedactor().text(text).slice(-13)).toBe("-a [redacted]");
  },
);

describe("an approval that holds a password", () => {
  const LEAD = ["redis-cli", "-a"];
  const withPassword = (file) => readFileSync(file, "utf8").replace("[redacted]", PASSWORD);

  it("is read as it is once the password is hidden", () => {
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom(...LINES.flatMap((line) => wordsOf(line, PASSWORD)), "--token"),
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const launch = commandLine(redactWords(words));
        expect(redactStoredLaunch(launch)).toBe(launch);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("passes in a lockfile, which loses it at the next write", async () => {
    const config = { mcpServers: { a: { command: "env", args: [...LEAD, PASSWORD] } } };
    const cwd = folderWith({ ".mcp.json": JSON.stringify(config) });
    const file = join(cwd, "toolward.lock.json");
    await toolward(["audit", ".", "--lock"], { cwd });
    writeFileSync(file, withPassword(file));
    expect(readFileSync(file, "utf8")).toContain(PASSWORD);
    const run = await toolward(["audit", ".", "--json"], { cwd });
    expect(run.json().findings.filter(({ category }) => category === "drift")).toEqual([]);
    expect(run.stdout).not.toContain(PASSWORD);
    await toolward(["audit", ".", "--lock"], { cwd });
    expect(readFileSync(file, "utf8")).not.toContain(PASSWORD);
  });

  it("still counts as a pin, which loses it", async () => {
    const home = folderWith();
    const args = [
      "inspect",
      "--json",
      "--",
      ...scriptedServer({ tools: [tool("a")] }).words,
      ...LEAD,
      PASSWORD,
    ];
    await toolward(args, { home });
    const folder = join(home, ".toolward/pins");
    const file = join(folder, readdirSync(folder)[0]);
    const pin = withPassword(file);
    writeFileSync(file, pin);
    renameSync(file, join(folder, `${sha256(JSON.parse(pin).launch).slice(0, 32)}.json`));
    expect(everythingIn(home)).toContain(PASSWORD);
    expect((await toolward(args, { home })).json().servers[0].approval).toBe("unchanged");
    expect(everythingIn(home)).not.toContain(PASSWORD);
  });
});

describe("an approval that hid more than a secret", () => {
  it.for([
    ["s -u https:[redacted]", "s -u https://a.test:8443/x", true],
    ["s -u https:[redacted]", "s -u 'https://a.test:8443/x?a=1&b=2'", true],
    ["s -u C:[redacted]", "s -u 'C:\\data'", true],
    ["sh -c 's -u redis:[redacted] -v'", "sh -c 's -u redis://db:6379 -v'", true],
    ["s -u https:[redacted]", "s -u https://a.test:8443 --write", false],
    ["s -u https:[redacted]", "t -u https://a.test:8443", false],
    ["s --key [redacted]", "s --key --write", false],
    ["sh -c 's --key [redacted]'", "sh -c 's --key a;other'", false],
    ["s 'pg://a:[redacted]@db/x'", "s 'pg://a:1/@db/x'", false],
    ["https://a.test/?key=[redacted]", "https://a.test/?key=1&write=1", false],
  ])("%s against %s", ([stored, launch, matches]) => {
    expect(matchesStoredLaunch(stored, launch)).toBe(matches);
  });

  it("still counts as a pin", () => {
    const launch = "s -u https:[redacted]";
    const pin = { schemaVersion: 1, launch, tools: [] };
    vi.stubEnv("TOOLWARD_HOME", folderWith({ [`pins/${sha256(launch).slice(0, 32)}.json`]: pin }));
    onTestFinished(() => vi.unstubAllEnvs());
    expect(readPin("s -u https://a.test:8443")).toMatchObject({ tools: [] });
    expect(readPin("t -u https://a.test:8443")).toBeUndefined();
  });
});
