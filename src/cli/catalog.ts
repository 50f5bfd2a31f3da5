/** Every command, under the question that it answers. `commands/NAME.ts` is loaded only when it runs. */
export const CATALOG: Record<string, Record<string, string>> = {
  "What can my agent reach?": {
    audit: "All servers, skills, hooks and settings (default)",
    discover: "List your clients' servers, skills, hooks and settings",
    fix: "Apply what the findings advise to your configs",
    ignore: "Write an exception for a finding into your policy",
  },
  "What does this server hand the model?": {
    inspect: "One server: starts it, checks its tools, notices changes",
    diff: "Two versions of a server: what an upgrade changes",
  },
  "Is it alive and maintained?": {
    check: "One package: upkeep and known vulnerabilities; runs nothing",
    scan: "The same as check, for the package of every configured server",
    watch: "Repeat a check and flag what changes",
    badge: "Print a badge with a package's score",
  },
  "Does my own server hold up?": {
    screen: "Your server's protocol conformance and speed; calls no tool",
    selftest: "Your server's security: calls its tools with harmless probes",
  },
  "What does my agent really call?": {
    wrap: "Stand in front of a server to record, or guard, its traffic",
    hook: "Guard a whole session from your client's hooks",
    report: "Show recorded calls, errors, timings and cost",
    replay: "Send recorded calls again, or answer from a recording",
  },
  "What runs on my team's machines?": {
    inventory: "Put the audit reports of many machines together",
  },
  "Other commands": {
    serve: "Run Toolward as an MCP server",
    secret: "Keep a server's secret in the system's keychain",
    login: "Sign in to a remote server with OAuth",
    logout: "Forget the login for a remote server",
    rules: "List the rules",
    explain: "Explain one rule",
    completion: "Print a shell completion script",
  },
};
