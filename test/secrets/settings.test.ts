import { describe, expect, it } from "vitest";
import { redactWords } from "../../src/secrets/display.ts";
import { secretsInSetting, secretsInWords } from "../../src/secrets/settings.ts";
import { HEX, noise } from "../support/fake-secrets.ts";

const [KEY, CHOSEN] = [noise(32), "Maple2931"];
const reported = (text, spans) => [
  ...new Set(spans.filter(({ likely }) => likely).map(({ start, end }) => text.slice(start, end))),
];
const inSetting = (name, value) => reported(value, secretsInSetting(value, name));
const inWords = (words) => secretsInWords(words).flatMap((secrets, at) => reported(words[at], secrets));
const encoded = JSON.stringify({ apiKey: KEY });

describe("a secret is reported and hidden", () => {
  it.for([
    [[`app/${CHOSEN}@db.test:1521/main`], CHOSEN],
    [[`jdbc:oracle:thin:app/${CHOSEN}@//db.test:1521/main`], CHOSEN],
    [["postgres://app:half/more9@db.test/shop"], "half/more9"],
    [["-c", `curl -u me:${CHOSEN} https://a.test`], CHOSEN],
    [["--requirepass", CHOSEN], CHOSEN],
    [["--secret", "/Qz7Lm2Xw9K/b4Tn8Rv1Y"], "/Qz7Lm2Xw9K/b4Tn8Rv1Y"],
    [["--password", `{${CHOSEN}!`], `{${CHOSEN}!`],
    [["--api-key", `<${KEY}>`], `<${KEY}>`],
    [["--headers", "X-Api-Key", KEY], KEY],
    [["-k", KEY], KEY],
    [[`https://a.test/mcp?code=${KEY}`], KEY],
    [[`https://mcp.zapier.com/api/mcp/s/${KEY}/mcp`], KEY],
    [[`https://a.test/mcp?config=${btoa(encoded)}`], btoa(encoded)],
    [[`https://a.test/mcp?config=${encodeURIComponent(encoded)}`], encodeURIComponent(encoded)],
  ])("in %j", ([words, secret]) => {
    expect(inWords(words)).toEqual([secret]);
    expect(redactWords(words).join(" ")).not.toContain(secret);
  });

  it.for([
    ["DBPASS", CHOSEN],
    ["TELEGRAM_API_HASH", noise(32, HEX)],
    ["SEED_PHRASE", "ripple lamp orbit canyon"],
    ["API_KEY", "only-plain-words"],
    ["PASSWORD_PROD", "plainword"],
    ["SEARCH_KEY", "abc123xyz"],
    ["SEARCH_KEY", noise(24, "abcdefghijklmnopqrstuvwxyz")],
    ["NEO4J_AUTH", "neo4j/plainword"],
  ])("in %s=%s", ([name, value]) => expect(inSetting(name, value)).toEqual([value]));

  it("after a scheme, under any name", () => expect(inSetting("HEADER", `Token ${KEY}`)).toEqual([KEY]));
});

it.for([[`-p${CHOSEN}`], ["--senha", CHOSEN]])("what may be a password is hidden in %j", (words) => {
  expect([inWords(words), redactWords(words).join(" ").includes(CHOSEN)]).toEqual([[], false]);
});

describe("no secret is reported", () => {
  it.for([
    "AUTH=azure-cli",
    "AUTH_TENANT=contoso.example.com",
    "AZURE_TOKEN_CREDENTIALS=AzureCliCredential",
    "KEY_VAULT=kv-shop",
    "MEMORY_KEY=project-notes",
    "THINKING_TOKENS=128000",
    "TOKEN_ENCODING=cl100k_base",
    "API_KEY=not-needed",
    "API_KEY=ollama",
    "SEARCH_API_KEY=search-api-key",
    "API_KEY=ADD_KEY_LATER",
    "API_KEY=ваш_ключ",
    "API_KEY=$env:SearchKey",
    "API_KEY=#{SearchKey}#",
    "API_KEY=@SEARCH@",
    "API_KEY=ENC[AES256_GCM,data:abcd]",
    "API_KEY=projects/shop/secrets/search/versions/1",
    "PRIVATE_KEY=keys/id_ed25519",
    "PRIVATE_KEY=/home/zoë/key",
    "PRIVATE_KEY=%APPDATA%\\keys\\main",
    "PRIVATE_KEY=$HOME/keys/main",
  ])("in %s", (line) => expect(inSetting(...line.split("="))).toEqual([]));

  it.for([
    "docker run -v ./secrets:/run/secrets:ro -e API_KEY image2",
    "docker run -u 1000:1000 owner/image@sha256:1234",
    "run --user ${UID}:${GID} http://localhost:3000/@scope/name http://localhost:${PORT}/a@b",
    `run https://a.test/mcp?config=${btoa('{"language":"english","page":20}').replaceAll("=", "")}`,
  ])("in %s", (line) => expect(inWords(line.split(" "))).toEqual([]));
});

describe("a script that opens with assignments", () => {
  it.for([
    [`API_KEY=${KEY} npx demo`, "API_KEY=[redacted] npx demo"],
    [`PASSWORD='two words' OTHER=${KEY}; npx demo`, "PASSWORD='[redacted]' OTHER=[redacted]; npx demo"],
    ["PASSWORD=two\\ words npx demo", "PASSWORD=[redacted] npx demo"],
    ['API_KEY="$OTHER" npx demo', 'API_KEY="$OTHER" npx demo'],
  ])("%s keeps its command in sight", ([script, shown]) => {
    expect(redactWords(["-c", script])[1]).toBe(shown);
  });
});

it("hides a key that stands in place of a variable's name", () => {
  const names = ["${env:GITHUB_PERSONAL_ACCESS_TOKEN_2}", "${input:Context7ApiKeyForWork}"];
  expect(redactWords([`\${input:${KEY}}`, ...names])).toEqual(["${input:[redacted]}", ...names]);
});
