import { createHash } from "node:crypto";
import { ToolwardError } from "../../model/errors.ts";
import type { Answer, PackageTarget } from "../../model/registry.ts";
import { askRegistry } from "../registries/collect.ts";
import { Client, type LookupOptions } from "../registries/http/client.ts";
import { registryOf } from "../registries/services.ts";
import { openArchive } from "./archive.ts";
import { refusal } from "./files.ts";
import type { OpenPackage } from "./read.ts";

const STRONGEST_FIRST = ["sha512", "sha384", "sha256", "sha1"];

/** One release, fetched into memory and checked against the registry's digest. None of it runs. */
export async function fetchPackage(target: PackageTarget, options: LookupOptions): Promise<OpenPackage> {
  const client = new Client(options);
  try {
    const service = registryOf(client, target);
    const answered = <T>(answer: Answer<T>, missing: string): T => {
      if (answer.status === "found") return answer.value;
      if (answer.status === "failed")
        throw new ToolwardError("unavailable", `${answer.reason}.`, answer.hint);
      throw new ToolwardError("unavailable", `${service.name} has no ${missing}.`, "Check the spelling.");
    };
    const { release, latestVersion } = answered(await askRegistry(client, target), `package ${target.name}`);
    if (!release?.archive) {
      const reason = `${service.name} has no file of ${target.name} ${target.version ?? "latest"}.`;
      throw new ToolwardError(
        "unavailable",
        reason,
        `Its latest version is ${latestVersion ?? "not known"}.`,
      );
    }
    const name = `${target.ecosystem}:${target.name}@${release.version}`;
    const bytes = answered(await client.download(service, release.archive.url), `file of ${name}`);
    verify(name, bytes, release.archive.integrity);
    return {
      files: await openArchive(name, bytes, target.ecosystem === "npm"),
      publisher: release.publisher,
    };
  } finally {
    client.close();
  }
}

function verify(name: string, bytes: Buffer, integrity: string): void {
  const hint = "Do not install it. Try again, or ask another registry.";
  const digests = integrity.split(/\s+/);
  const algorithm = STRONGEST_FIRST.find((each) => digests.some((digest) => digest.startsWith(`${each}-`)));
  if (!algorithm) throw refusal(name, "the registry gives no digest to check it against", hint);
  if (!digests.includes(`${algorithm}-${createHash(algorithm).update(bytes).digest("base64")}`))
    throw refusal(name, `the download does not match the registry's ${algorithm} digest`, hint);
}
