import { resolve } from "node:path";
import { defineConfig, type UserConfig } from "tsdown";
import { bundledLibraries } from "./build/bundled-libraries.ts";
import { grammars } from "./build/grammars.ts";
import { libraryEntry } from "./build/library-entry.ts";
import { vocabulary } from "./build/vocabulary.ts";

// Every library is bundled: the package installs without dependencies and starts without resolving any.
// The chunks are CommonJS, since Node's loader of ES modules is slow to start.
const common: UserConfig = {
  platform: "node",
  target: "node20.19",
  format: "cjs",
  dts: false,
  deps: { onlyBundle: false },
  // The `eval` is in the WebAssembly loader of web-tree-sitter.
  checks: { legacyCjs: false, eval: false },
  logLevel: "warn",
  inputOptions: {
    // A library that is not installed would otherwise be left out of the package, with only a warning.
    onLog: (level, log, handle) => handle(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  },
};

export default defineConfig([
  {
    ...common,
    entry: { cli: "src/cli/launch/cli.ts", library: "src/index.ts" },
    outputOptions: {
      entryFileNames: ({ name }) => (name === "cli" ? "cli.cjs" : "bundle/[name].cjs"),
      chunkFileNames: "bundle/[name]-[hash].cjs",
      dynamicImportInCjs: false,
      // Each of these takes along all that it imports, so that the commonest runs read few files.
      codeSplitting: {
        groups: [
          { name: "start", test: /src.cli.main\.ts$/, priority: 5 },
          // What the hook shares with an audit, so that an event loads none of the rest.
          {
            name: "engine",
            test: /src.(?:model.hook|guard.trace.files|engine.evaluate|collect.evidence|store.files|store.accepted|store.policy.guard|analysis.capabilities.capabilities|platform.text.shell-words|secrets.credential-files)\.ts$/,
            priority: 4.5,
          },
          { name: "policy", test: /src.store.policy.read\.ts$/, priority: 4.4 },
          { name: "program", test: /src.cli.program\.ts$/, priority: 4 },
          // What `audit`, `inspect` and `wrap` share. A server starts without the search for configs and the rules.
          {
            name: "common",
            test: /src.(?:cli.(?:audit-output|interaction|sandbox-options|target)|collect.servers.(?:collect|server-name)|store.launch-text|operations.audit-report.(?:policy|preload)|model.behaviour|platform.addresses|analysis.changes.code|analysis.listing.extensions)\.ts$/,
            priority: 3.8,
          },
          { name: "discover", test: /src.collect.discover.discover\.ts$/, priority: 3.6 },
          {
            name: "report",
            test: /src.(?:operations.audit-report.build|report.terminal.audit)\.ts$/,
            priority: 3.4,
          },
          { name: "audit", test: /src.cli.commands.audit\.ts$/, priority: 3 },
          { name: "connect", test: /src.collect.servers.connect-all\.ts$/, priority: 2 },
          { name: "pin", test: /src.operations.approval.pin\.ts$/, priority: 1 },
          { name: "hook", test: /src.cli.hook-event\.ts$/, priority: 0.5 },
        ],
      },
    },
    // Names are kept, for stack traces.
    minify: { mangle: false },
    // The UMD build of jsonc-parser loads its parts in a way that no bundler can follow.
    // The ES module of web-tree-sitter declares a `require` of its own, which hides the real one in CommonJS.
    alias: {
      "jsonc-parser": "jsonc-parser/lib/esm/main.js",
      "web-tree-sitter": resolve("node_modules/web-tree-sitter/web-tree-sitter.cjs"),
    },
    // Its formatter, which we do not use, fills tables as it loads.
    treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
    plugins: [
      vocabulary(),
      grammars(),
      bundledLibraries(["gpt-tokenizer", "@vscode/tree-sitter-wasm"]),
      libraryEntry(),
    ],
  },
  {
    ...common,
    entry: "src/index.ts",
    format: "esm",
    fixedExtension: false,
    dts: { oxc: true, emitDtsOnly: true },
  },
]);
