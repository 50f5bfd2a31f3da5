import { join } from "node:path";
import { selftest } from "../../src/operations/selftest.ts";
import { folderWith } from "../support/files.ts";
import { scriptedServer, tool } from "../support/scripted-server.ts";

export const OWN = ["selftest", "--i-own-this-server"];

/** A tool with required text parameters, or the given properties. */
export function taking(name, parameters = [], rest = {}) {
  const properties = Array.isArray(parameters)
    ? Object.fromEntries(parameters.map((each) => [each, { type: "string" }]))
    : parameters;
  const inputSchema = { type: "object", properties, required: Object.keys(properties) };
  return tool(name, "A tool of the test.", { inputSchema, ...rest });
}

/**
 * A script whose calls are answered by `handle(arguments, context)`: text, a whole result, or a throw for an
 * error result. It runs in the server's process, and can use only `fs`, `path` and `child` from outside.
 */
export function answering(tools, handle, rest = {}) {
  const source = `async (params, context) => {
    const [fs, path, child] = ["fs", "path", "child_process"].map((name) => process.getBuiltinModule(name));
    const content = (text) => [{ type: "text", text }];
    try {
      const answer = await (${handle})(params.arguments, { ...context, params, fs, path, child });
      return typeof answer === "string" ? { content: content(answer) } : answer;
    } catch (error) {
      return { content: content(error.message), isError: true };
    }
  }`;
  return { tools: [tools].flat(), ...rest, on: { "tools/call": source, ...rest.on } };
}

export async function run(script, { args = [], ...options } = {}) {
  const server = scriptedServer(script);
  const report = await selftest([...server.words, ...args], { iOwnThisServer: true, ...options });
  const calls = server.received().filter(({ method }) => method === "tools/call");
  return { report, server, calls: calls.map(({ params }) => params), ...byId(report) };
}

export function examplesFile(tools) {
  return join(folderWith({ "examples.json": JSON.stringify({ schemaVersion: 1, tools }) }), "examples.json");
}

/** `check(id)` and `statuses`. */
export function byId(report) {
  return {
    check: (id) => report.checks.find((check) => check.id === id),
    statuses: Object.fromEntries(report.checks.map(({ id, status }) => [id, status])),
  };
}
