// A stdio server with the tools, resources and prompts that the suite's server scenarios ask for.
import { createInterface } from "node:readline";
import { createResponder } from "../support/scripted/responder.mjs";

const write = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const text = (words) => ({ type: "text", text: words });
const image = { type: "image", mimeType: "image/png", data: btoa("\x89PNG\r\n") };
const embedded = (uri) => ({
  type: "resource",
  resource: { uri, mimeType: "text/plain", text: "Embedded." },
});
const string = (rest) => ({ type: "string", ...rest });
const choices = ["a", "b"];
const titled = choices.map((choice) => ({ const: choice, title: choice }));

let onAnswer;
async function ask(method, params) {
  write({ id: "asked", method, params });
  return [
    text(
      JSON.stringify(
        await new Promise((resolve) => {
          onAnswer = resolve;
        }),
      ),
    ),
  ];
}
const elicit = (properties) =>
  ask("elicitation/create", { message: "Fill this in.", requestedSchema: { type: "object", properties } });

function notifyThrice(method, paramsOf) {
  for (const step of [0, 50, 100]) write({ method, params: paramsOf(step) });
  // The SDK's client drops progress that it reads together with the result.
  return new Promise((resolve) => setTimeout(resolve, 1_000, [text("Done.")]));
}

const TOOLS = {
  test_simple_text: () => [text("Text.")],
  test_image_content: () => [image],
  test_audio_content: () => [{ type: "audio", mimeType: "audio/wav", data: btoa("RIFF") }],
  test_embedded_resource: () => [embedded("test://embedded")],
  test_multiple_content_types: () => [text("Text."), image, embedded("test://mixed")],
  test_error_handling: () => [text("It failed.")],
  test_reconnection: () => [text("Done.")],
  json_schema_2020_12_tool: () => [text("Done.")],
  test_tool_with_logging: () => notifyThrice("notifications/message", (data) => ({ level: "info", data })),
  test_tool_with_progress: ({ _meta }) =>
    notifyThrice("notifications/progress", (progress) => ({
      progressToken: _meta.progressToken,
      progress,
      total: 100,
    })),
  test_sampling: ({ arguments: { prompt } }) =>
    ask("sampling/createMessage", { messages: [{ role: "user", content: text(prompt) }], maxTokens: 100 }),
  test_elicitation: () => elicit({ username: string(), email: string() }),
  test_elicitation_sep1034_defaults: () =>
    elicit({
      name: string({ default: "John Doe" }),
      age: { type: "integer", default: 30 },
      score: { type: "number", default: 95.5 },
      status: string({ enum: ["active", "inactive", "pending"], default: "active" }),
      verified: { type: "boolean", default: true },
    }),
  test_elicitation_sep1330_enums: () =>
    elicit({
      untitledSingle: string({ enum: choices }),
      titledSingle: string({ oneOf: titled }),
      legacyEnum: string({ enum: choices, enumNames: choices }),
      untitledMulti: { type: "array", items: string({ enum: choices }) },
      titledMulti: { type: "array", items: { anyOf: titled } },
    }),
};

const PROMPTS = {
  test_simple_prompt: () => [text("Hello.")],
  test_prompt_with_arguments: ({ arg1, arg2 }) => [text(`${arg1} and ${arg2}`)],
  test_prompt_with_embedded_resource: ({ resourceUri }) => [embedded(resourceUri)],
  test_prompt_with_image: () => [image],
};

const inputSchema = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  $defs: { address: { type: "object" } },
  properties: { address: { $ref: "#/$defs/address" } },
  additionalProperties: false,
};
const description = "Serves one scenario.";

const respond = createResponder({
  capabilities: { tools: {}, prompts: {}, resources: { subscribe: true }, logging: {}, completions: {} },
  tools: Object.keys(TOOLS).map((name) => ({ name, description, inputSchema })),
  prompts: Object.keys(PROMPTS).map((name) => ({ name, description })),
  resources: [{ uri: "test://static-text", name: "text", description }],
  contents: {
    "test://static-text": { mimeType: "text/plain", text: "Text." },
    "test://static-binary": { mimeType: image.mimeType, blob: image.data },
    "test://template/123/data": { mimeType: "application/json", text: '{"id":"123"}' },
  },
  on: {
    "tools/call": async (params) => ({
      content: await TOOLS[params.name](params),
      isError: params.name === "test_error_handling",
    }),
    "prompts/get": (params) => ({
      messages: PROMPTS[params.name](params.arguments).map((content) => ({ role: "user", content })),
    }),
    "completion/complete": () => ({ completion: { values: choices } }),
    "logging/setLevel": () => ({}),
    "resources/subscribe": () => ({}),
    "resources/unsubscribe": () => ({}),
  },
});

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.method) void respond(message, write);
  else onAnswer(message.result);
}
