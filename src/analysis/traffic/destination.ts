import { objectOf } from "../../model/json.ts";
import { type Capability, hintOf } from "../../model/surface.ts";
import type { Call } from "../../model/traffic.ts";
import { wordSet, wordsOf } from "../../platform/text/names.ts";
import { can } from "../capabilities/capabilities.ts";
import { toolOfCall } from "../tools/from-call.ts";
import { parametersOf } from "../tools/parameters.ts";
import { mentions, wordingOf } from "../tools/wording.ts";

const OUTBOUND: readonly Capability[] = ["fetch", "send", "run-commands", "run-code", "run-sql", "pay"];
const REMOTE_WORDS = wordSet(`
  upload uploads push pushes publish publishes deploy deploys sync syncs share shares remote cloud hosted
  ssh sftp ftp s3 gist sandbox pod`);
const REMOTE_PARAMETERS = wordSet(`
  owner repo repository project branch bucket host hostname server connection url uri account channel drive`);

/** True only for a local server's tool that works on a local file and shows no way to anywhere else. */
export function staysOnMachine({ tool, isRemote, arguments: args }: Call): boolean {
  if (!tool || isRemote || hintOf(tool, "openWorldHint") === true) return false;
  const used = toolOfCall(tool.name, args, tool);
  const parameters = parametersOf(used);
  return (
    parameters.some(({ name, role }) => role === "path" && Object.hasOwn(objectOf(args), name)) &&
    !parameters.some(({ name }) => wordsOf(name).some((word) => REMOTE_PARAMETERS.has(word))) &&
    !mentions(wordingOf(used), REMOTE_WORDS) &&
    !OUTBOUND.some((capability) => can(used, capability))
  );
}
