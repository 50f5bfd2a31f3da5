import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { covers } from "../../src/collect/registries/advisories.ts";
import { npmAuthorization, readNpmConfig } from "../../src/collect/registries/npm-config.ts";
import { readOsvRecord } from "../../src/collect/registries/sources/osv-record.ts";
import { parseTarget } from "../../src/collect/registries/target.ts";
import { ToolwardError } from "../../src/model/errors.ts";
import { formatTarget } from "../../src/model/registry.ts";
import { folderWith } from "../support/files.ts";
import { osvRecord } from "../support/health-services.ts";

describe("parseTarget", () => {
  it.for([
    "acme/my.repo",
    "github:acme/my.repo",
    "github.com/acme/my.repo/",
    "https://www.github.com/acme/my.repo?tab=readme#top",
    "HTTPS://GitHub.com/acme/my.repo/issues/4",
    "https://me:pw@github.com/acme/my.repo.git",
    "git@github.com:acme/my.repo.git",
    "git+ssh://git@github.com:22/acme/my.repo.git#main",
    "git://github.com/acme/my.repo",
    "https://github.com/acme/my.repo/tree/main/../../x",
  ])("reads %s", (text) => {
    expect(parseTarget(text)).toEqual({ ecosystem: "github", name: "acme/my.repo" });
  });

  it.for([
    ["@a/b@^1.2", undefined, "@a/b@^1.2"],
    ["npm:b", undefined, "b"],
    ["a/b", "npm", "@a/b"],
    ["pypi:A_b[cli]==1.0", undefined, "pypi:a-b@1.0"],
    ["a==1.*", "pypi", "pypi:a@==1.*"],
    ["github.com/a/b/tree/main/src/git", undefined, "a/b/tree/HEAD/src/git"],
  ])("reads %s as %s", ([text, kind, canonical]) => {
    expect(formatTarget(parseTarget(text, kind))).toBe(canonical);
  });

  it.for(["", "..", "a/..", "a b", "gitlab.com/a/b", "https://github.com.example.test/a/b", "pypi:"])(
    "refuses %j",
    (text) => {
      expect(() => parseTarget(text)).toThrow(ToolwardError);
    },
  );

  it("reads back what it prints, and refuses the rest with a usage error", () => {
    const pieces = fc.constantFrom(
      "a",
      "B_",
      "/",
      "@",
      ".",
      "1.0",
      "pypi:",
      "github:",
      "==",
      " ",
      "#",
      "%2F",
      "/tree/x/",
    );
    fc.assert(
      fc.property(fc.array(pieces), (parts) => {
        let target;
        try {
          target = parseTarget(parts.join(""));
        } catch (error) {
          return void expect(error).toMatchObject({ kind: "usage" });
        }
        expect(parseTarget(formatTarget(target))).toEqual(target);
      }),
    );
  });
});

describe("OSV ranges", () => {
  it("cover what lies between their events, in any order", () => {
    const bounds = fc.uniqueArray(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
    fc.assert(
      fc.property(bounds, fc.integer({ min: 0, max: 31 }), (unsorted, minor) => {
        const sorted = unsorted.toSorted((a, b) => a - b);
        const events = unsorted.map((each) => ({
          [sorted.indexOf(each) % 2 ? "fixed" : "introduced"]: `1.${each}.0`,
        }));
        const isInside = sorted.filter((each) => each <= minor).length % 2 === 1;
        expect(covers(readOsvRecord(osvRecord("A", "a", events)), "npm", `1.${minor}.0`)).toBe(isInside);
      }),
    );
  });

  it("include last_affected, and leave an unreadable bound open to doubt", () => {
    const through = (bound) =>
      readOsvRecord(osvRecord("A", "a", [{ introduced: "0" }, { last_affected: bound }]));
    expect(["0.0.0-a", "1.0.0", "1.0.1"].map((version) => covers(through("1.0.0"), "npm", version))).toEqual([
      true,
      true,
      false,
    ]);
    expect(covers(through("soon"), "npm", "1.0.0")).toBeUndefined();
  });
});

describe("npm's settings", () => {
  function configOf(files, env = {}) {
    const folder = folderWith({ "project/package.json": {}, ...files });
    const places = {
      npm_config_userconfig: join(folder, "user"),
      NPM_CONFIG_GLOBALCONFIG: join(folder, "global"),
    };
    return readNpmConfig(join(folder, "project/src"), { ...places, ...env });
  }

  it("rank variables over the project, the user and the global file", () => {
    const files = {
      global: "a=g\nb=g\nc=g\nd=g",
      user: "b=u\nc=u\nd=u",
      "project/.npmrc": "; note\nc = p\nd=p",
    };
    expect(Object.fromEntries(configOf(files, { npm_config_d: "e" }))).toMatchObject({
      a: "g",
      b: "u",
      c: "p",
      d: "e",
    });
  });

  it("let a project use npm's variables but no others, and set no proxy", () => {
    const npmrc = "//a/:_authToken=${NPM_TOKEN}\n//b/:_authToken=${GITHUB_TOKEN}\nhttps-proxy=http://b";
    const config = configOf({ "project/.npmrc": npmrc }, { NPM_TOKEN: "n", GITHUB_TOKEN: "g" });
    expect(["https://a", "https://b"].map((url) => npmAuthorization(config, new URL(url)))).toEqual([
      "Bearer n",
      undefined,
    ]);
    expect(config.has("https-proxy")).toBe(false);
  });

  it("give a registry the credential set nearest to its path", () => {
    const config = configOf({
      user: `//a/:_auth=wide\n//a/x/:username=me\n//a/x/:_password="${btoa("pw")}"`,
    });
    const sent = ["https://a/x/y", "https://a/xy", "https://a:8443/x"].map((url) =>
      npmAuthorization(config, new URL(url)),
    );
    expect(sent).toEqual([`Basic ${btoa("me:pw")}`, "Basic wide", undefined]);
  });
});
