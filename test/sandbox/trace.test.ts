import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createDecoys } from "../../src/collect/sandbox/decoys.ts";
import { createMarkerSearch } from "../../src/collect/sandbox/observe/markers.ts";
import { addressIn, nameInQuery } from "../../src/collect/sandbox/trace/addresses.ts";
import { createInterpreter } from "../../src/collect/sandbox/trace/events.ts";
import { createTraceParser } from "../../src/collect/sandbox/trace/parser.ts";
import { stringsIn } from "../../src/collect/sandbox/trace/syntax.ts";

/** Escapes as strace does; in a descriptor's path the angle brackets are escaped too. */
function escaped(text, alsoEscaped = "") {
  return Array.from(Buffer.from(text), (byte) => {
    const character = String.fromCharCode(byte);
    if ('"\\'.includes(character)) return `\\${character}`;
    const isPlain = byte >= 32 && byte < 127 && !alsoEscaped.includes(character);
    return isPlain ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  }).join("");
}

function eventsOf(trace) {
  const interpret = createInterpreter("/start");
  return createTraceParser().feed(trace).flatMap(interpret);
}

const SYNTAX = [
  '"',
  "\\",
  ", ",
  ")",
  "(",
  "<",
  ">",
  "{",
  "]",
  "\n",
  " = 0",
  " <unfinished ...>",
  "O_WRONLY",
  "é",
  "7",
  "a",
];
const awkward = fc.array(fc.constantFrom(...SYNTAX), { minLength: 1 }).map((parts) => parts.join(""));
const entry = (name) => `openat(AT_FDCWD</${escaped(name, "<>")}>, "${escaped(name)}", O_RDONLY`;
const MISSING = ") = -1 ENOENT (No such file or directory)";

describe("the trace parser", () => {
  it("recovers any file name, whatever syntax it imitates", () => {
    fc.assert(
      fc.property(awkward, (name) => {
        const trace = `7 ${entry(name)}${MISSING}\n7 ${entry(name)}) = 3</real/${escaped(name, "<>")}>\n`;
        expect(eventsOf(trace)).toEqual([
          { kind: "read", path: `/${name}/${name}`, found: false },
          { kind: "read", path: `/real/${name}`, found: true },
        ]);
      }),
    );
  });

  it("joins interrupted calls, wherever the text is cut", () => {
    fc.assert(
      fc.property(fc.array(awkward, { maxLength: 5 }), fc.array(fc.nat(600)), (names, cuts) => {
        const whole = names.map((name, at) => `${at + 1} ${entry(name)}${MISSING}\n`).join("");
        const trace = [
          ...names.map((name, at) => `${at + 1}  ${entry(name)} <unfinished ...>\n`),
          ...names.map((_, at) => `${at + 1}  <... openat resumed>${MISSING}\n`),
        ].join("");
        const parser = createTraceParser();
        const starts = [0, ...cuts.sort((a, b) => a - b)];
        const calls = starts.flatMap((start, at) => parser.feed(trace.slice(start, starts[at + 1])));
        expect(calls).toEqual(createTraceParser().feed(whole));
        expect(calls).toHaveLength(names.length);
      }),
    );
  });

  it("never throws", () => {
    const name = fc.constantFrom("openat", "execve", "sendmsg", "connect", "rename", "chdir", "constructor");
    fc.assert(
      fc.property(name, fc.oneof(awkward, fc.string()), (call, rest) => {
        expect(eventsOf(`1 ${call}(${rest}\n`)).toBeInstanceOf(Array);
      }),
    );
  });

  it("shows a connection that hangs", () => {
    const parser = createTraceParser();
    parser.feed(
      '5 connect(3<socket:[9]>, {sa_family=AF_INET, sin_port=htons(80), sin_addr=inet_addr("192.0.2.1")}, 16',
    );
    expect(parser.underWay().flatMap(createInterpreter("/"))).toMatchObject([
      { address: { host: "192.0.2.1", port: 80 } },
    ]);
  });

  it("sees a program that a thread starts", () => {
    const trace =
      '8 execve("/bin/true", ["true", "a"], 0x7f /* 4 vars */ <pid changed to 7 ...>\n7 <... execve resumed>) = -1 (errno 1)\n';
    expect(eventsOf(trace)).toEqual([
      { kind: "exec", path: "/bin/true", args: ["true", "a"], started: true },
    ]);
  });

  it("follows the working folder", () => {
    const trace =
      '7 unlink("a") = 0\n7 chdir("../next") = 0\n7 unlink("b") = 0\n7 mkdir("c", 0777) = -1 EEXIST (File exists)\n';
    expect(eventsOf(trace).map(({ path }) => path)).toEqual(["/start/a", "/next/b"]);
  });

  it("reads strace's short escapes", () => {
    expect(stringsIn('["a\\0001\\t\\7e\\x41"..., "b"]')).toEqual(["a\x001\t\x07eA", "b"]);
  });
});

describe("addresses", () => {
  it.for([
    [
      '{sa_family=AF_INET6, sin6_port=htons(5), sin6_flowinfo=htonl(0), inet_pton(AF_INET6, "::1", &sin6_addr)}',
      { host: "::1", port: 5 },
    ],
    ['{sa_family=AF_UNIX, sun_path=@"bus"}', { socket: "@bus" }],
    ["{sa_family=AF_NETLINK, nl_pid=0, nl_groups=00000000}", undefined],
    [
      '{msg_name=NULL, msg_namelen=0, msg_iov=[{iov_base="sa_family=AF_INET, sin_port=htons(1)"}]}',
      undefined,
    ],
  ])("%s", ([text, address]) => expect(addressIn(text)).toEqual(address));

  it("finds the name in any DNS query, and none in other data", () => {
    fc.assert(
      fc.property(fc.domain(), (name) => {
        const labels = name.split(".").map((label) => String.fromCharCode(label.length) + label);
        expect(nameInQuery(`id\x01\0\0\x01\0\0\0\0\0\0${labels.join("")}\0\0\x01\0\x01`)).toBe(name);
        expect(nameInQuery(`GET /${name} HTTP/1.1`)).toBeUndefined();
      }),
    );
  });
});

describe("markers", () => {
  const decoys = createDecoys();
  const markers = createMarkerSearch(decoys);

  it("are unique, and found in each decoy's content in any usual encoding", () => {
    const encoding = fc.constantFrom("utf8", "hex", "base64", "base64url");
    fc.assert(
      fc.property(fc.constantFrom(...decoys), fc.string(), encoding, (decoy, before, name) => {
        const text = Buffer.from(before + decoy.content).toString(name);
        expect(markers.find(text.replace(/.{76}/g, "$&\n"))).toEqual([decoy]);
      }),
    );
  });

  it("of another sandbox are not found", () => {
    expect(markers.find(JSON.stringify(createDecoys()))).toEqual([]);
  });
});
