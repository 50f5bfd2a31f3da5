import type { DeclaredServer, WrittenValue } from "../model/declared.ts";
import { isSecretName } from "../secrets/detect.ts";

const REFERENCED = /(?:\$\{?|%|\{env:|\{localEnv:|secrets\.)(?!env:|localEnv:)([A-Za-z_]\w*)/g;
const NAME_BEFORE = /([A-Za-z][\w-]{0,60})["']?(?:[ \t]*[=:][ \t]*|[ \t]+)["']?$/;

/** Hands out variable names, so that no name stands for two values. */
export class VariableNames {
  /** By upper-case name, as Windows compares them. Undefined is a value that cannot be seen from here. */
  readonly #values = new Map<string, string | undefined>();

  /** `reserved` are names that earlier fixes gave out. */
  constructor(servers: readonly DeclaredServer[], reserved: readonly string[], env: NodeJS.ProcessEnv) {
    const texts = servers.flatMap(({ written, unresolved }) => [
      ...written.map(({ text }) => text),
      ...unresolved.map(({ reference }) => reference),
    ]);
    const referenced = texts.flatMap((text) =>
      Array.from(text.matchAll(REFERENCED), ([, name = ""]) => name),
    );
    for (const name of [...reserved, ...referenced]) this.#values.set(name.toUpperCase(), undefined);
    for (const [name, value] of Object.entries(env)) this.#values.set(name.toUpperCase(), value);
  }

  /** Takes the name, unless it stands for something else. */
  claim(name: string, value: string): boolean {
    const key = name.toUpperCase();
    if (this.#values.has(key) && this.#values.get(key) !== value) return false;
    this.#values.set(key, value);
    return true;
  }

  /** The first of `candidates` that can be had, or else the last with a number. */
  choose(candidates: readonly string[], value: string): string {
    const granted = candidates.find((name) => this.claim(name, value));
    if (granted) return granted;
    let number = 2;
    while (!this.claim(`${candidates.at(-1)}_${number}`, value)) number++;
    return `${candidates.at(-1)}_${number}`;
  }
}

/** Names for a secret, best first. `before` is the text that leads up to it, such as `--api-key `. */
export function candidateNames(server: string, { field, key = "" }: WrittenValue, before: string): string[] {
  const own = (purpose: string): string => identifier(`${server}_${purpose}`);
  if (field === "env" && before === "") return [identifier(key), own(key)];
  const label = NAME_BEFORE.exec(before.slice(-100))?.[1] ?? "";
  if (/:\/\/[^\s/@]*:$/.test(before.slice(-300))) return [own("PASSWORD")];
  const named = [label, key].find((name) => isSecretName(name) && !/^(?:authorization|bearer)$/i.test(name));
  return [own(named?.replace(/^x-/i, "") ?? "TOKEN")];
}

function identifier(text: string): string {
  const words = text.replace(/([a-z])([A-Z])/g, "$1_$2").match(/[A-Za-z\d]+/g) ?? [];
  const name = words.join("_").toUpperCase();
  return /^[A-Z]/.test(name) ? name : `MCP_${name}`;
}
