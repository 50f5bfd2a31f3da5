const LISTS = {
  "tools/list": "tools",
  "prompts/list": "prompts",
  "resources/list": "resources",
  "resources/templates/list": "resourceTemplates",
  "skills/list": "skills",
};
const NOT_FOUND = { code: -32601, message: "Method not found" };

/** Turns a script (see scripted-server.ts) into `respond(message, send)`. */
export function createResponder(script) {
  const counts = new Map();
  const unsent = [...(script.requests ?? [])];
  return async ({ id, method, params }, write) => {
    if (method === undefined) return;
    const send = (message) => void write({ jsonrpc: "2.0", ...message });
    counts.set(method, (counts.get(method) ?? 0) + 1);
    if (method !== "initialize" && method !== "server/discover") {
      for (const [index, request] of unsent.splice(0).entries()) send({ id: index + 1, ...request });
    }
    try {
      const handle = script.on?.[method] ?? (() => builtIn(script, method, params ?? {}));
      const result = await handle(params ?? {}, { send, id, count: counts.get(method) });
      if (id !== undefined && result !== undefined) send({ id, result });
    } catch ({ code = -32603, message, data }) {
      if (id !== undefined) send({ id, error: { code, message, data } });
    }
  };
}

function builtIn(script, method, params) {
  const { era = "legacy", instructions, serverInfo = { name: "scripted", version: "1.0.0" } } = script;
  const capabilities = capabilitiesOf(script);
  const isModern = era !== "legacy" && params._meta?.["io.modelcontextprotocol/protocolVersion"];
  const hints = isModern ? { resultType: "complete", ttlMs: 0, cacheScope: "private" } : {};
  if (era === "modern" && !isModern) throw { code: -32602, message: "The request has no _meta" };
  if (method === "server/discover" && isModern) {
    const _meta = { "io.modelcontextprotocol/serverInfo": serverInfo };
    return { supportedVersions: ["2026-07-28"], capabilities, instructions, _meta, ...hints };
  }
  if (method === "initialize" && era !== "modern") {
    return {
      protocolVersion: script.protocolVersion ?? "2025-11-25",
      capabilities,
      serverInfo,
      instructions,
    };
  }
  if (method === "ping") return {};
  if (method === "tools/call") {
    return (
      script.results?.[params.name] ?? {
        content: [{ type: "text", text: JSON.stringify(params.arguments ?? {}) }],
      }
    );
  }
  if (method === "resources/read" && script.contents?.[params.uri])
    return { contents: [{ uri: params.uri, ...script.contents[params.uri] }], ...hints };
  if (!LISTS[method]) throw NOT_FOUND;
  return { ...pageOf(script, LISTS[method], Number(params.cursor ?? 0)), ...hints };
}

function capabilitiesOf({ capabilities, prompts, resources, resourceTemplates, skills }) {
  return (
    capabilities ?? {
      tools: {},
      prompts: prompts && {},
      resources: (resources ?? resourceTemplates) && {},
      extensions: skills && { "io.modelcontextprotocol/skills": {} },
    }
  );
}

function pageOf(script, list, start) {
  const entries = script[list] ?? [];
  const end = start + (script.pageSize ?? entries.length);
  return { [list]: entries.slice(start, end), nextCursor: end < entries.length ? String(end) : undefined };
}
