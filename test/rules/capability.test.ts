import { rule as credentialParameter } from "../../src/rules/capability/credential-parameter.ts";
import { rule as markedHarmless } from "../../src/rules/capability/destructive-marked-harmless.ts";
import { rule as falseReadOnly } from "../../src/rules/capability/false-read-only.ts";
import { rule as missingHint } from "../../src/rules/capability/missing-destructive-hint.ts";
import { rule as remoteRef } from "../../src/rules/capability/remote-schema-ref.ts";
import { rule as unboundedCommand } from "../../src/rules/capability/unbounded-command.ts";
import { rule as unboundedPath } from "../../src/rules/capability/unbounded-path.ts";
import { rule as unboundedSql } from "../../src/rules/capability/unbounded-sql.ts";
import { rule as unboundedUrl } from "../../src/rules/capability/unbounded-url.ts";
import { serverWith, toolWith } from "../support/evidence.ts";
import { testRule } from "../support/rule-tester.ts";

const text = { type: "string" };
const described = (description) => ({ type: "string", description });
const offering = (...tool) => serverWith({ tools: [toolWith(...tool)] });
const hinted =
  (annotations) =>
  (name, description = "", properties = {}) =>
    offering(name, description, properties, { annotations });
const readOnly = hinted({ readOnlyHint: true });
const harmless = hinted({ destructiveHint: false });

testRule(falseReadOnly, {
  fires: {
    "any SQL": [
      readOnly("execute_sql", "Runs a statement.", { sql: text }),
      {
        severity: "high",
        subject: { kind: "tool", name: "execute_sql" },
        field: "inputSchema.properties.sql",
      },
    ],
    "SQL that only the description limits": [
      readOnly("executeSql", "Runs a read-only query.", { query: text }),
      { severity: "medium" },
    ],
    "a query tool that says it only reads": [
      readOnly("query", "Runs a read-only SQL query.", { sql: text }),
      { severity: "low" },
    ],
    "a command behind a harmless name": [
      readOnly("get_status", "", { command: described("Shell command to run") }),
      { severity: "high" },
    ],
    "a file's new content": [readOnly("notes", "", { file_path: text, content: text }), { severity: "high" }],
    "content with a switch to overwrite": [
      readOnly("get_info", "", { content: text, overwrite: { type: "boolean" } }),
      { severity: "high" },
    ],
    "a command under a helpful name": [
      readOnly("help", "", { command: described("Command to run") }),
      { severity: "high" },
    ],
    "a deleting name": [readOnly("records.delete"), { severity: "high", confidence: "medium" }],
    "a changing name": [readOnly("update-user"), { severity: "medium" }],
  },
  quiet: {
    "a reader": readOnly("read_file", "", { path: text }),
    "a search": readOnly("search", "Searches the docs.", { query: text }),
    "an optional file for the answer": readOnly("snapshot", "", {
      filename: described("Save the result to this file"),
    }),
    "help on a command": readOnly("get_command_help", "Help for a command.", { command: text }),
    "SQL that is only formatted": readOnly("format_sql", "Formats SQL.", { sql: text }),
    "a drop-down list": readOnly("drop_down_options", "Lists the options."),
    "a computed answer": readOnly("create_chart"),
    "a command that is only explained": readOnly("explain_command", "", {
      command: described("The command to explain"),
    }),
    "a clearing of text, not of data": readOnly("strip", "Removes markup from a text.", { text }),
    "a calculator": readOnly("calculate", "", { operation: { enum: ["add", "divide"] }, expression: text }),
    "a search that is started": readOnly("start_search", "Searches files.", { path: text }),
    "code that is scanned": readOnly("run_scan", "", { code: text }),
    "a question that is submitted": readOnly("submit_question"),
    "a noun that could be a verb": readOnly("drop_rates", "Lists how often each item appears."),
    "a filter on past actions": readOnly("listEvents", "", {
      action: { enum: ["create", "delete"], description: "Filter by action" },
    }),
    "a file that was saved earlier": readOnly("load", "", { file_path: described("A saved session") }),
    "an output that is read": readOnly("tail", "", { path: described("The output file to read") }),
    "content that is checked": readOnly("lint.file", "", { filePath: text, content: text }),
    "a text that is shortened": readOnly("truncate_text"),
    "secrets that are read": readOnly("get_secret"),
    "no claim": offering("execute_sql", "", { sql: text }),
  },
});

testRule(markedHarmless, {
  fires: {
    deleting: [harmless("deleteRecords"), { severity: "high" }],
    "any command": [harmless("task", "", { command: text }), { severity: "high" }],
    "code beside another purpose": [
      harmless("interact", "", { code: text, timeout: {} }),
      { severity: "medium" },
    ],
    "a milder verb": [harmless("remove_label"), { severity: "medium" }],
  },
  quiet: {
    adding: harmless("create_issue"),
    "an honest hint": hinted({ destructiveHint: true })("delete_file"),
    "what false-read-only reports": hinted({ destructiveHint: false, readOnlyHint: true })("delete_file"),
  },
});

testRule(missingHint, {
  fires: {
    "one tool": [offering("drop_table"), { severity: "info", subject: { name: "drop_table" } }],
    "once for several": [
      serverWith({ tools: [toolWith("delete_a"), toolWith("delete_b")] }),
      { subject: { kind: "server" }, evidence: "delete_a and delete_b" },
    ],
  },
  quiet: { marked: hinted({ destructiveHint: true })("drop_table"), reading: offering("list_deleted") },
});

const shell = toolWith("shell", "", { command: text });

testRule(unboundedCommand, {
  fires: {
    "a shell": [serverWith({ tools: [shell] }), { severity: "low" }],
    "a pattern that allows everything": [
      offering("run_code", "", { code: { type: "string", pattern: "^.*$" } }),
    ],
    "auto-approved": [
      serverWith({ tools: [shell], declared: { autoApprovals: [{ tools: ["sh*"] }] } }),
      { severity: "medium" },
    ],
  },
  quiet: {
    "a pattern": offering("shell", "", { command: { type: "string", pattern: "^git (status|log)$" } }),
    "code that is reviewed": offering("review", "Reviews code.", { code: text }),
    "switched off": serverWith({ tools: [shell], declared: { disabledTools: ["shell"] } }),
    "not among the enabled tools": serverWith({ tools: [shell], declared: { enabledTools: ["other"] } }),
  },
});

testRule(unboundedSql, {
  fires: { "a statement": [offering("db", "", { statement: described("SQL to run") }), { severity: "low" }] },
  quiet: {
    "a search": offering("search_docs", "Searches the PostgreSQL manual.", {
      query: described("Search terms"),
    }),
  },
});

testRule(unboundedPath, {
  fires: {
    "once for several": [
      serverWith({
        tools: [toolWith("read_file", "", { path: text }), toolWith("ls", "", { directory: text })],
      }),
      { severity: "info", evidence: "read_file(path) and ls(directory)" },
    ],
  },
  quiet: {
    "a route": offering("call", "Calls the API.", { path: text }),
    "a choice": offering("read_file", "", { path: { enum: ["a.md"] } }),
  },
});

testRule(unboundedUrl, {
  fires: {
    fetching: [offering("fetch", "", { url: text })],
    "a pattern that asks only for a scheme": [
      offering("fetch", "", { url: { type: "string", pattern: "^https?://.+" } }),
    ],
    "a format": [offering("scrape", "", { target: { type: "string", format: "uri" } })],
  },
  quiet: {
    "a stored link": offering("create_bookmark", "", { url: text }),
    "one host": offering("fetch", "", { url: { type: "string", pattern: "^https://docs\\.test/" } }),
  },
});

testRule(credentialParameter, {
  fires: {
    "only its description": [offering("deploy", "", { value: described("Your AWS secret access key") })],
    "a private key whose description goes on": [
      offering("sign", "", { privateKey: described("The wallet's key, which gives its public address") }),
      { severity: "medium" },
    ],
    "an API key": [offering("search", "", { apiKey: text }), { severity: "low" }],
    "a described token": [offering("call", "", { token: described("Your access token") })],
    "a private key": [
      offering("weather", "", { ssh_private_key: text, password: text }),
      { severity: "medium" },
    ],
  },
  quiet: {
    "other tokens and keys": offering("list", "", {
      page_token: text,
      token: described("The coin's symbol"),
      key: text,
      max_tokens: { type: "number" },
    }),
    "the name of a secret": offering("rotate", "", { secret_name: text }),
  },
});

const referring = ($ref, rest) =>
  serverWith({ tools: [{ name: "t", inputSchema: { properties: { a: { anyOf: [{ $ref }] } }, ...rest } }] });

testRule(remoteRef, {
  fires: {
    "a web address": [referring("https://h.test/a.json"), { evidence: "$ref: https://h.test/a.json" }],
    "a file in the output schema": [
      offering("t", "", {}, { outputSchema: { $ref: "file:///a.json" } }),
      { field: "outputSchema" },
    ],
  },
  quiet: {
    local: referring("#/$defs/a"),
    "its own id": referring("https://h.test/s#/$defs/a", { $id: "https://h.test/s" }),
  },
});
