import { type CollectOptions, collectServers } from "../../collect/servers/collect.ts";
import { approvedGrants } from "../../collect/servers/entry-approvals.ts";
import { withStoredSecrets } from "../../collect/servers/stored-secrets.ts";
import { wrapperPaths } from "../../fix/edit/wrapper.ts";
import { EditError, editErrorIn } from "../../fix/edit-error.ts";
import { type Move, withoutMoved } from "../../fix/remedies/move-secret.ts";
import { flagOf } from "../../model/confinement.ts";
import type { DeclaredServer } from "../../model/declared.ts";
import type { Endpoint, StdioEndpoint } from "../../model/endpoint.ts";
import type { SecretPlace } from "../../model/stored-secret.ts";
import { createRedactor } from "../../secrets/redactor.ts";
import { removeSecret, storeSecret } from "../../store/secrets.ts";

/** Stores each entry's secrets, and tries its server with what is read back. Gives the failures, by the move's key. */
export async function storeAndCheck(
  moves: readonly Move[],
  place: SecretPlace,
  options: CollectOptions,
): Promise<Map<string, EditError>> {
  const failures = new Map<string, EditError>();
  const attempt = async (move: Move, step: () => Promise<void>): Promise<void> => {
    const failure = failures.has(move.key) ? undefined : await editErrorIn(step);
    if (!failure) return;
    failures.set(move.key, new EditError(failure.message, failure.step ?? failure.hint));
    await discard(move);
  };
  for (const move of moves) {
    await attempt(move, async () => {
      for (const { name, value } of move.secrets) await storeSecret(name, value, place);
    });
  }
  await Promise.all(moves.map((move) => attempt(move, () => requireStart(move, options))));
  return failures;
}

/** For a move whose entry was not edited, and so still holds the values. */
export async function discard({ secrets }: Move): Promise<void> {
  for (const { name } of secrets) await editErrorIn(() => removeSecret(name));
}

async function requireStart(move: Move, options: CollectOptions): Promise<void> {
  const { server, secrets } = move;
  if (server.disabled) return;
  const before = (server.forwarded ?? server).endpoint as Endpoint;
  const edited = before.transport === "stdio" ? { ...before, args: withoutMoved(before.args, move) } : before;
  const earlier = await withStoredSecrets(edited, server.wrapped?.secrets ?? [], server);
  const { endpoint, values } = await withStoredSecrets(earlier.endpoint, secrets, undefined);
  const tried: DeclaredServer = {
    ...server,
    ...server.forwarded,
    endpoint:
      endpoint.transport === "stdio" && server.wrapped?.sandbox ? confined(server, endpoint) : endpoint,
    // A bridge has to be started itself, since it is what gets the variable.
    launch: server.launch && { ...server.launch, bridge: undefined },
    forwarded: undefined,
    outsideFiles: undefined,
    wrapped: undefined,
  };
  const consent = { spawn: true, network: true, forwardEnv: true, serverLists: options.serverLists };
  const { servers, gaps } = await collectServers([tried], consent, options);
  if (servers[0]?.status === "examined") return;
  const reason = createRedactor([...earlier.values, ...values]).text(gaps[0]?.reason ?? "");
  throw new EditError(
    `${server.name} failed the check with its stored secret, so its entry keeps the secret. ${reason}`,
    "Get the server to answer, and run this again.",
  );
}

/** A confined server may need its hosts to start, which only `wrap` can give it. */
function confined(server: DeclaredServer, endpoint: StdioEndpoint): StdioEndpoint {
  const [command = "", script = ""] = wrapperPaths();
  const flags = [
    ...approvedGrants(server).flatMap(flagOf),
    ...Object.keys(endpoint.env).flatMap((name) => ["--env", name]),
  ];
  const args = [
    script,
    "wrap",
    "--name",
    server.name,
    "--sandbox",
    ...flags,
    "--",
    endpoint.command,
    ...endpoint.args,
  ];
  const { TOOLWARD_HOME } = process.env;
  return { ...endpoint, command, args, env: { ...endpoint.env, ...(TOOLWARD_HOME && { TOOLWARD_HOME }) } };
}
