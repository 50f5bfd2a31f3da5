import fc from "fast-check";
import { expect, it } from "vitest";
import { capabilitiesOf, mayChangeData } from "../../../src/analysis/capabilities/capabilities.ts";
import { toolOfCall } from "../../../src/analysis/tools/from-call.ts";
import { parametersOf } from "../../../src/analysis/tools/parameters.ts";
import { toolWith } from "../../support/evidence.ts";

const text = { type: "string" };
const destructive = { annotations: { destructiveHint: true } };
const readOnly = { annotations: { readOnlyHint: true } };

it.for(
  [
    [toolWith("read_file", "", { path: text }), ["read-files"]],
    [toolWith("files.write", "", { path: text, content: text }), ["write"]],
    [toolWith("helper", "Tidies up.", { command: text }), ["run-commands"]],
    [toolWith("inspect_app", "", { command: { ...text, description: "What to launch." } }), ["run-commands"]],
    [
      toolWith("check_app", "", { command: { ...text, description: "Its name." }, args: {} }),
      ["run-commands"],
    ],
    [toolWith("search_history", "", { command: { ...text, description: "A filter." } }), []],
    [toolWith("query", "Queries the PostgreSQL database.", { query: text }), ["run-sql"]],
    [toolWith("fetch", "", { url: text }), ["fetch"]],
    [toolWith("sendEmail", "", { to: text, body: text }), ["send"]],
    [toolWith("post-to-webhook", "", { url: text }), ["send"]],
    [toolWith("labels", "", { action: { enum: ["list", "delete"] } }), ["delete"]],
    [toolWith("transfer_funds"), ["pay"]],
    [toolWith("cleanup", "Permanently deletes old rows."), ["delete"]],
    [toolWith("get_or_create_user"), ["write", "grant"]],
    [toolWith("add_group_participants", "", { participants: text }), ["write", "grant"]],
    [toolWith("validate_sql", "Validates a statement.", { sql: text }), []],
    [toolWith("build_app", "Builds the Xcode project."), ["run-code"]],
    [toolWith("run_test", "Runs a speed test."), []],
    [toolWith("archive_note", "Moves a note to the trash."), ["write", "delete"]],
    [toolWith("mark_as_read"), ["write"]],
    [toolWith("press", "", {}, { annotations: { destructiveHint: true } }), ["write"]],
    [toolWith("search", "Searches the docs.", { query: text }), []],
    [toolWith("get_delete_status"), []],
    [toolWith("post_list"), []],
    [toolWith("transfer_history", "Lists token transfers."), []],
    [toolWith("play_style_comment", "Returns advice."), []],
    [toolWith("lookup", "", { country_code: text, code: text }), []],
    [toolWith("get_contents", "Reads a file of a GitHub repository.", { path: text }), ["read-remote"]],
    [toolWith("add", "Adds two numbers.", {}, readOnly), []],
    [toolWith("showEnv", "Returns the environment variables."), ["read-secrets"]],
    [toolWith("vault.get_secret", "", { name: text }), ["read-secrets"]],
    [toolWith("get_environment", "Gets a deployment stage."), []],
    [toolWith("list_secrets"), []],
    [toolWith("get_app_by_api_key"), []],
    [toolWith("pack", "", { source: { anyOf: [{ ...text, format: "uri" }, { type: "null" }] } }), ["fetch"]],
    [toolWith("caption", "", { imageUrl: text }), ["fetch"]],
    [toolWith("enrich_company", "", { website: text }), []],
    [toolWith("parse-url", "", { url: text }), []],
    [toolWith("import_photo", "Imports a photo from a URL.", { url: text }), ["fetch", "write"]],
    [toolWith("create_alert", "", { callbackUrl: text }), ["send", "write"]],
    [toolWith("api", "Performs an HTTP PUT request.", { url: text }), ["fetch", "send"]],
    [{ name: "reader", description: "Turns any URL into text." }, ["fetch"]],
    [toolWith("about", "Says why any URL may be refused."), []],
    [{ name: "pod", description: "Executes a command in a pod." }, ["run-commands"]],
    [toolWith("host", "", { command_string: text }), ["run-commands"]],
    [toolWith("job", "", { executable: text, args: {} }), ["run-commands"]],
    [toolWith("warehouse", "", { sqlQuery: text }), ["run-sql"]],
    [toolWith("convert", "", { input_dir: text, output_dir: text }), ["read-files", "write"]],
    [toolWith("page_drop", "Drops files on an element.", { paths: text }), ["read-files"]],
    [toolWith("go_forward", "Moves on in the browser.", {}, readOnly), []],
    [toolWith("likePost"), ["write"]],
    [toolWith("undo_delete"), ["write"]],
    [toolWith("get_disk_usage"), []],
    [toolWith("place_order"), ["pay"]],
    [toolWith("wallet.send", "", { amount: text }), ["send", "pay"]],
    [toolWith("service", "", { command: { enum: ["status"] } }), []],
    [
      toolWith("page_interact", "", { url: text, code: text, timeout: {} }),
      ["run-commands", "run-code", "fetch"],
    ],
    [toolWith("highlight", "", { code: text, language: text }), []],
    [toolWith("open_file", "Reads files and URLs.", { path: text }), ["read-files", "fetch"]],
    [toolWith("feed", "Sends input to a running REPL.", { input: text }), ["run-commands"]],
    [toolWith("start_search", "", { path: text, pattern: text }), ["read-files"]],
    [toolWith("deploy_function", "", { project_id: text, entrypoint_path: text }), ["run-code", "write"]],
    [toolWith("pause_project"), ["write"]],
    [toolWith("API-post-search", "Jira | Search by title", {}, destructive), ["read-remote"]],
    [toolWith("API-post-page", "Jira | Create a page", {}, destructive), ["write"]],
    [toolWith("get_blame", "", { project_id: text, file_path: text }), ["read-remote"]],
    [toolWith("create_review", "", { repo: text, path: text, body: text }), ["write", "send"]],
    [toolWith("upload_asset", "", { project_id: text, file_path: text }), ["read-files", "write", "send"]],
    [toolWith("create_issue_reaction", "", { repo: text }), ["write"]],
    [toolWith("archive_note", "Archive (delete) a note."), ["write", "delete"]],
    [toolWith("remove_background"), []],
    [toolWith("get_balance", "", { address: text }), []],
    [toolWith("order_book"), []],
  ].map(([tool, expected]) => [tool.name, tool, expected]),
)("derives what %s can do", ([, tool, expected]) => {
  expect(capabilitiesOf(tool)).toEqual(expected);
});

it.each([
  ["send_money", {}, "pay"],
  ["schedule_transaction", { amount: 5 }, "pay"],
  ["update_standing_order", {}, "pay"],
  ["reserve_hotel", {}, "pay"],
  ["bookFlight", {}, "pay"],
  ["invite_user", {}, "grant"],
  ["share_file", {}, "grant"],
  ["add_user_to_channel", {}, "grant"],
  ["update_password", {}, "grant"],
  ["create_api_key", {}, "grant"],
  ["create_event", { participants: ["a@example.com"] }, "send"],
  ["jira_addComment", {}, "send"],
  ["cancel_calendar_event", {}, "delete"],
  ["remove_user", {}, "delete"],
  ["container_exec", {}, "run-commands"],
  ["write_stdin", {}, "run-commands"],
  ["Bash", { command: "ls" }, "run-commands"],
  ["apply_migration", { query: "select 1" }, "run-sql"],
  ["get_webpage", {}, "fetch"],
  ["read_inbox", {}, "read-remote"],
  ["get_recent_transactions", { n: 5 }, "read-remote"],
  ["Grep", { pattern: "x", path: "src" }, "read-files"],
])("tells from the call %s(%j) alone that it can %s", (name, args, capability) => {
  expect(capabilitiesOf(toolOfCall(name, args))).toContain(capability);
});

it("takes a tool for changing data unless something says that it only reads", () => {
  expect(mayChangeData(toolWith("list_users"))).toBe(false);
  expect(mayChangeData(toolWith("frobnicate", "", {}, readOnly))).toBe(false);
  expect(mayChangeData(toolWith("frobnicate"))).toBe(true);
  expect(mayChangeData(toolWith("list_users", "", {}, { annotations: { readOnlyHint: false } }))).toBe(true);
  expect(mayChangeData(toolWith("delete_user", "", {}, readOnly))).toBe(true);
  expect(mayChangeData(toolWith("update_user", "", {}, readOnly))).toBe(true);
  expect(mayChangeData(toolWith("execute_sql", "", { sql: text }, readOnly))).toBe(true);
});

it("believes a description over a doubtful name only when the tool also claims to read", () => {
  expect(mayChangeData(toolWith("reply_count", "Returns a number.", {}, readOnly))).toBe(false);
  expect(mayChangeData(toolWith("post_message", "Returns the new id."))).toBe(true);
  expect(mayChangeData(toolWith("delete_user", "Returns the old id.", {}, readOnly))).toBe(true);
});

it("finds parameters in alternatives, lists and definitions that refer to themselves", () => {
  const step = {
    properties: { command: { anyOf: [text, { type: "null" }] }, next: { $ref: "#/$defs/step" } },
  };
  const inputSchema = {
    $defs: { step },
    required: ["steps"],
    properties: { steps: { type: "array", items: { $ref: "#/$defs/step" } } },
  };
  expect(parametersOf({ name: "run", inputSchema })).toMatchObject([
    { name: "steps", required: true, takesText: false },
    { name: "command", nested: true, role: "command" },
    { name: "next" },
  ]);
});

it("takes any JSON in place of a schema, a description or annotations", () => {
  const key = fc.constantFrom(
    "properties",
    "items",
    "anyOf",
    "$ref",
    "type",
    "enum",
    "path",
    "description",
    "required",
  );
  const { junk } = fc.letrec((tie) => ({
    junk: fc.oneof(
      { maxDepth: 5 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.dictionary(key, tie("junk"), { maxKeys: 4 }),
    ),
  }));
  fc.assert(
    fc.property(fc.string(), junk, junk, (name, inputSchema, other) => {
      const tool = { name, inputSchema, description: other, annotations: other };
      expect(mayChangeData(tool)).toBeTypeOf("boolean");
    }),
  );
});
