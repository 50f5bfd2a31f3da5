import { describe, expect, it } from "vitest";
import { guardPolicyFor, loosenedKeys } from "../../src/store/policy/guard.ts";
import { parsePolicy } from "../../src/store/policy/parse.ts";

const parse = (guard) => parsePolicy(JSON.stringify({ guard }), "policy.json");
const own = (guard) => ({ ...parse(guard), file: "own" });
const project = (guard, tightensOnly = true) => ({
  ...parse(guard),
  file: "project",
  folder: "/p",
  tightensOnly,
});

describe("the keys under guard", () => {
  it.each([
    [{ flows: "block" }, 'guard.flows must be "record" or "ask" or "deny"'],
    [{ maskSecrets: "true" }, "guard.maskSecrets must be false or true"],
    [{ sql: "readonly" }, 'guard.sql must be "any" or "read-only"'],
    [{ path: {} }, 'guard has the unknown key "path"'],
    [{ paths: ["~/code"] }, "guard.paths must be an object"],
    [{ paths: { deny: ".env" } }, "guard.paths.deny must be a list of paths"],
    [
      { hosts: { allow: ["https://example.com"] } },
      'guard.hosts has "https://example.com", which is no host',
    ],
    [{ hosts: { allow: ["10.0.*"] } }, "which is no host"],
    [{ hosts: { allow: ["a.example,b.example"] } }, "which is no host"],
    [{ hosts: { deny: ["10.0.0.0/33"] } }, "which is no host"],
    [{ servers: ["db"] }, "guard.servers must be an object"],
    [{ servers: { db: { sql: true } } }, "guard.servers.db.sql must be"],
    [{ servers: { db: { servers: {} } } }, 'guard.servers.db has the unknown key "servers"'],
  ])("refuse %j", (guard, message) => {
    expect(() => parse(guard)).toThrow(message);
  });

  it("have defaults", () => {
    expect(guardPolicyFor([], "db", "ask")).toEqual({
      withholdResults: false,
      flows: "ask",
      maskSecrets: false,
      sql: "any",
      paths: [],
      hosts: [],
    });
  });

  it("are replaced for one server, except that deny lists add up", () => {
    const policy = own({
      sql: "read-only",
      paths: { allow: ["~/code"], deny: ["**/.env"] },
      servers: {
        notes: { sql: "any", paths: { allow: ["~/notes"] } },
        "n*": { sql: "read-only", flows: "deny" },
      },
    });
    expect(guardPolicyFor([policy], "notes", "ask")).toMatchObject({
      sql: "any",
      flows: "deny",
      paths: [{ allow: ["~/notes"], deny: ["**/.env"] }],
    });
    expect(guardPolicyFor([policy], undefined, "ask")).toMatchObject({ sql: "read-only", flows: "ask" });
  });
});

describe("a project's policy", () => {
  const strict = { flows: "deny", maskSecrets: true, sql: "read-only" };
  const loose = { flows: "ask", maskSecrets: false, sql: "any" };

  it("tightens at once", () => {
    expect(guardPolicyFor([project(strict), own(loose)], "db", "record")).toMatchObject(strict);
    expect(loosenedKeys(project(strict), [own(loose)])).toEqual([]);
  });

  it("loosens only when it is approved", () => {
    expect(guardPolicyFor([project(loose), own(strict)], "db", "ask")).toMatchObject(strict);
    expect(guardPolicyFor([project({ servers: { db: loose } }), own(strict)], "db", "ask")).toMatchObject(
      strict,
    );
    expect(guardPolicyFor([project({ flows: "record" })], "db", "ask").flows).toBe("ask");
    expect(guardPolicyFor([project(loose, false), own(strict)], "db", "ask")).toMatchObject(loose);
  });

  it("says what it would loosen", () => {
    const policy = project({ servers: { db: { sql: "any" } } });
    expect(loosenedKeys(policy, [own(strict)])).toEqual(["sets guard.sql to any for server db"]);
    expect(loosenedKeys(policy, [own(strict)], "wiki")).toEqual([]);
  });

  it("never replaces another file's lists", () => {
    const policies = [
      project({ hosts: { allow: ["*"] } }, false),
      own({ hosts: { allow: ["example.com"] } }),
    ];
    expect(guardPolicyFor(policies, "web", "ask").hosts.map(({ allow }) => allow)).toEqual([
      ["example.com"],
      ["*"],
    ]);
  });
});
