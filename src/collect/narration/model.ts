import type { JsonObject } from "../../model/json.ts";
import { listed } from "../../platform/text/phrases.ts";
import { NoNarration, type Ollama } from "./ollama.ts";

const CLOUD_NAME = /[:-]cloud$/i;

/** Ollama forwards requests for its cloud models, so a local address proves nothing. */
export function isRemote({ remote_host, remote_model, name }: JsonObject): boolean {
  return Boolean(remote_host || remote_model) || CLOUD_NAME.test(String(name));
}

function remoteRefusal(model: string): NoNarration {
  const reason = `The model ${model} was refused, because Ollama would run it on another machine.`;
  return new NoNarration("refused", `${reason} Name a local one.`);
}

/** The wanted model, or else the first one, if it is installed, runs here and writes text. */
export async function chooseModel(ollama: Ollama, wanted?: string): Promise<string> {
  if (wanted && isRemote({ name: wanted })) throw remoteRefusal(wanted);
  const installed = await ollama.models();
  const candidates = installed.filter(({ name }) => !wanted || isSameModel(String(name), wanted));
  let remote: string | undefined;
  for (const entry of candidates) {
    const name = String(entry.name);
    const details = isRemote(entry) ? entry : await ollama.show(name);
    if (isRemote(details)) remote ??= name;
    else if (writesText(details)) return name;
  }
  if (remote) throw remoteRefusal(remote);
  const local = installed.filter((entry) => !isRemote(entry)).map(({ name }) => String(name));
  const others = wanted && local.length > 0 ? ` It has ${listed(local, 5)}.` : "";
  const missing = `Ollama has no local model ${wanted ? `${wanted} ` : ""}that writes text.`;
  throw new NoNarration("unavailable", `${missing}${others} Get one with "ollama pull".`);
}

function isSameModel(name: string, wanted: string): boolean {
  return [wanted, `${wanted}:latest`].some((each) => each.toLowerCase() === name.toLowerCase());
}

/** Older versions of Ollama state no capabilities. */
function writesText({ capabilities }: JsonObject): boolean {
  return !Array.isArray(capabilities) || capabilities.includes("completion");
}
