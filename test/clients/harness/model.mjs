import { createServer } from "node:http";

/*
 * Mocks of the three model APIs. Each says which tools and tool results a request holds, and gives the
 * events of a reply: a call of a tool, or the word "done".
 */

const textOf = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/** https://platform.claude.com/docs/en/build-with-claude/streaming */
const anthropic = {
  route: /\/messages(?:\?|$)/,
  tools: ({ tools = [] }) => tools.map(({ name }) => name),
  results: ({ messages }) =>
    messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === "tool_result")
      .map(({ content }) => textOf(content)),
  reply(call, id) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [block, delta] = call
      ? [
          { type: "tool_use", id, name: call.tool, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: "done" },
        ];
    return [
      {
        type: "message_start",
        message: { id, type: "message", role: "assistant", model: "mock", content: [], usage },
      },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

/** https://platform.openai.com/docs/api-reference/responses-streaming. A tool in a namespace is `NAMESPACE__NAME`. */
const openai = {
  route: /\/responses$/,
  tools: ({ tools = [] }) =>
    tools.flatMap(({ type, name = type, tools }) => tools?.map((tool) => `${name}__${tool.name}`) ?? name),
  results: ({ input }) =>
    input.filter(({ type }) => type === "function_call_output").map(({ output }) => textOf(output)),
  reply(call, id, { tools = [] }) {
    const namespace = tools.find((each) => each.tools && call?.tool.startsWith(`${each.name}__`))?.name;
    const item = call
      ? {
          type: "function_call",
          call_id: id,
          namespace,
          name: namespace ? call.tool.slice(namespace.length + 2) : call.tool,
          arguments: JSON.stringify(call.input),
        }
      : { type: "message", role: "assistant", id, content: [{ type: "output_text", text: "done" }] };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
  },
};

/** https://ai.google.dev/api/generate-content */
const google = {
  route: /:streamGenerateContent/,
  tools: ({ tools = [] }) => tools.flatMap((each) => each.functionDeclarations ?? []).map(({ name }) => name),
  results: ({ contents }) =>
    contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse }) => (functionResponse ? textOf(functionResponse.response) : [])),
  reply(call) {
    const part = call ? { functionCall: { name: call.tool, args: call.input } } : { text: "done" };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

/** Makes `calls` one after the other, then ends its turn. `seen` is what the last request with tools held. */
export async function startModel(calls) {
  const seen = { tools: [], results: [], requests: [] };
  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const api = [anthropic, openai, google].find(({ route }) => route.test(request.url));
    if (!api || request.method !== "POST") return response.writeHead(404).end();
    const body = JSON.parse(text);
    const [tools, results] = [api.tools(body), api.results(body)];
    seen.requests.push(body);
    // A request without tools is a client's own, such as for a title.
    if (tools.length > 0) Object.assign(seen, { tools, results });
    const call = tools.length > 0 ? calls[results.length] : undefined;
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of api.reply(call && { input: {}, ...call }, `id_${seen.requests.length}`, body))
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, seen };
}
