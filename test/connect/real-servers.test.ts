import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { collectListing } from "../../src/collect/connect/listing.ts";
import { folderWith, ROOT } from "../support/files.ts";
import { realServers } from "../support/real-servers.ts";

const CAPTURES = join(ROOT, "../shared/corpus/captures");
const namesOf = (entries = []) => entries.map(({ name }) => name);

describe.skipIf(!existsSync(CAPTURES))("published servers (needs their captures in ../shared)", () => {
  test.each(Object.keys(realServers))("%s lists what its capture holds", async (name) => {
    const capture = JSON.parse(readFileSync(join(CAPTURES, `${name}.json`), "utf8"));
    const endpoint = { transport: "stdio", ...realServers[name](), env: { HOME: folderWith() } };
    // The captures were made by a client without capabilities.
    const listing = await collectListing(endpoint, { capabilities: {} });
    expect(listing).toMatchObject({
      status: "examined",
      session: { malformed: [], incomplete: [], serverRequests: [] },
    });
    for (const list of ["tools", "prompts", "resources", "resourceTemplates"]) {
      expect(namesOf(listing.surface[list])).toEqual(namesOf(capture[list]));
    }
    expect(listing.surface.instructions).toBe(capture.instructions);
  });
});
