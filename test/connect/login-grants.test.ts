import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { wrapped } from "../proxy/peer.ts";
import { toolward } from "../support/cli.ts";
import { everythingIn, folderWith } from "../support/files.ts";
import { protectedServer, signIn } from "./login-provider.ts";

const SECRET = ["pear", "7c1", "Basalt"].join("-");
const { privateKey, publicKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
const CLIENT = {
  client_id: "ci",
  grant_types: ["client_credentials"],
  redirect_uris: [],
  response_types: [],
};
const WITH_SECRET = { ...CLIENT, client_secret: SECRET };
const WITH_KEY = {
  ...CLIENT,
  token_endpoint_auth_method: "private_key_jwt",
  jwks: { keys: [publicKey.export({ format: "jwk" })] },
};

const loginAsClient = (url, flags, options) =>
  toolward(["login", url, "--client-credentials", "--client-id", "ci", ...flags], options);

test("a further scope is named, asked for by the next login, and used by the running wrapper", async () => {
  const server = await protectedServer();
  const { home } = await signIn(server.url);
  const client = await wrapped(server, [], { home });
  expect((await client.call("save")).error.message).toContain(
    `toolward login ${server.url} --scope 'notes:read offline_access notes:write'`,
  );
  expect((await signIn(server.url, { home })).code).toBe(0);
  expect(await client.call("save")).toHaveProperty("result");
  expect(server.grants).toEqual(["authorization_code", "authorization_code"]);
});

test.each([
  ["--client-secret-env", WITH_SECRET, SECRET],
  ["--client-secret-env", WITH_SECRET, `${SECRET}\n`],
  ["--client-key-env", WITH_KEY, privateKey.export({ format: "pem", type: "pkcs1" })],
])("a client signs in with %s, and again when its token is due", async (flag, client, credential) => {
  const { url, grants, issuer } = await protectedServer({ clients: [client], lifetime: 25 });
  const options = { home: folderWith(), env: { CREDENTIAL: credential } };
  expect(await loginAsClient(url, [flag, "CREDENTIAL", "--issuer", issuer], options)).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect((await toolward(["inspect", url, "--json"], options)).json().servers[0].status).toBe("examined");
  expect(grants).toEqual(["client_credentials", "client_credentials"]);
  expect(everythingIn(options.home)).not.toContain(credential.split("\n").at(-4) ?? SECRET);
});

test.each([
  [[], 64, "either --client-secret-env or --client-key-env"],
  [["--client-secret-env", "WRONG"], 69, "the authorization server refused"],
  [["--client-key-env", "WRONG"], 69, "WRONG holds no private key"],
  [
    ["--client-secret-env", "WRONG", "--issuer", "https://auth.example.com"],
    69,
    "another authorization server",
  ],
])("%j fails with the cause", async (flags, code, cause) => {
  const { url } = await protectedServer({ clients: [WITH_SECRET] });
  expect(await loginAsClient(url, flags, { env: { WRONG: "not-the-secret" } })).toMatchObject({
    code,
    stderr: expect.stringContaining(cause),
  });
});
