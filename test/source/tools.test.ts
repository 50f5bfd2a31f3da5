import { expect, it } from "vitest";
import { codeOf, IMPORTS, PYTHON_IMPORTS } from "./support.ts";

const PING = "execSync(`ping ${args.host}`)";
const SERVER = `${IMPORTS}const server = new McpServer({});\n`;
const LOW = `${IMPORTS}const server = new Server({});\n`;
const LIST = `server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: ["ping", "time"].map((name) => ({ name })) }));\n`;
const calls = (body) => `server.setRequestHandler(CallToolRequestSchema, async (request) => {
const { name, arguments: args = {} } = request.params;\n${body}\n});`;
const FAST = `${PYTHON_IMPORTS}mcp = FastMCP("demo")\n`;
const FUNCTIONS =
  'def ping(host: str):\n    os.system(f"ping {host}")\ndef time(host: str):\n    return host\n';
const PY_LOW = `${PYTHON_IMPORTS}server = Server("demo")\n`;

// Each has the tools `ping`, with a shell injection in `host`, and `time`, without.
const SERVERS = {
  "tool and registerTool": {
    "a.ts": `${SERVER}server.tool("ping", "Pings.", { host: z.string() }, { readOnlyHint: true }, (args) => ${PING});
      server.registerTool("time", { inputSchema: z.object({}) }, () => 1);`,
  },
  "FastMCP for TypeScript": {
    "a.ts": `${IMPORTS}import { FastMCP } from "fastmcp"; const s = new FastMCP({});
      s.addTool({ name: "ping", parameters: z.object({ host: z.string() }), async execute(args) { ${PING} } });
      s.addTool({ name: "time", execute: () => 1 });`,
  },
  "a wrapper, in a function that nothing calls": {
    "a.ts": `${IMPORTS}function add(server, name, run) { server.tool(name, {}, async (a) => { try { return await run(a); } catch {} }); }
      export default function create() { const s = new McpServer({}); add(s, "ping", (args) => ${PING}); add(s, "time", () => 1); }`,
  },
  "a table from other files": {
    "src/a.ts": `${SERVER}import * as tools from "./tools/index.js";
      for (const tool of Object.values(tools)) server.tool(tool.name, tool.shape, (a) => tool.run(a));`,
    "src/tools/index.ts": `export * from "./ping.js"; export { default as time } from "@/tools/time";`,
    "src/tools/ping.ts": `${IMPORTS}function run(args) { ${PING} } export const ping = { name: "ping", shape: {}, run };`,
    "src/tools/time.ts": `function run(args) {} export default { name: "time", shape: {}, run };`,
  },
  "a counting loop": {
    "a.js": `${SERVER}const all = [["time", () => 1], ["ping", (args) => ${PING}]];
      for (let i = 0; i < all.length; i++) server.tool(all[i][0], {}, all[i][1]);`,
  },
  "a switch on an enum": {
    "a.ts": `${LOW}enum Name { Ping = "ping", Time = "time" }
      ${calls(`switch (name) { case Name.Time: return 1; case Name.Ping: { ${PING}; break; } }`)}`,
  },
  "a chain of ifs": {
    "a.ts": LOW + LIST + calls(`if (name === "time") return 1; if (name !== "ping") throw 1; ${PING}`),
  },
  "a map of handlers": {
    "a.ts": `${LOW}const all = { ping: (args) => ${PING}, time() {} };
      ${calls("const run = all[name]; if (!run) throw new Error(); return run(args);")}`,
  },
  "groups of handlers": {
    "a.ts": `${LOW + LIST}const net = (name, args) => { if (name === "ping") return ${PING}; return null; };
      ${calls(`if (["ping"].includes(name)) return net(name, args); if (name.startsWith("ti")) return 1;`)}`,
  },
  "classes in a registry": {
    "a.ts": `${LOW}abstract class Base { constructor(readonly name: string) {} call(args) { return this.run(args); } }
      class Ping extends Base { constructor() { super("ping"); } run(args) { ${PING} } }
      class Time extends Base { constructor() { super("time"); } run(args) {} }
      class Registry { #all = new Map(); add(t) { this.#all.set(t.name, t); } get(n) { return this.#all.get(n); } }
      const registry = new Registry(); [Ping, Time].forEach((T) => registry.add(new T()));
      ${calls("return registry.get(name)?.call(args);")}`,
  },
  "a list that is searched, and a service that is set later": {
    "a.ts": `${LOW}let net = null; class Net { ping(args) { ${PING} } } export function start() { net = new Net(); }
      const all = [{ name: "ping", run(a) { if (!net) throw 1; net.ping(a); } }, { name: "time", run() {} }];
      ${calls("return all.find((t) => t.name === name).run(args);")}`,
  },
  "a server class with bound methods": {
    "a.ts": `${IMPORTS}class App extends Server {
      constructor() { super({}); this.setRequestHandler(CallToolRequestSchema, this.call.bind(this)); }
      call({ params }) { if (params.name === "time") return; if (params.name === "ping") this.ping(params.arguments); }
      ping = (args) => ${PING}; } new App();`,
  },
  "classes that a framework finds": {
    "a.ts": `${IMPORTS}import { MCPTool } from "mcp-framework";
      export class A extends MCPTool { name = "ping"; description = "P"; schema = {}; execute(args) { ${PING} } }
      export class B extends MCPTool { name = "time"; description = "T"; schema = {}; execute() {} }`,
  },
  "JSON-RPC by hand": {
    "a.js": `const { execSync } = require("child_process");
      require("readline").createInterface({}).on("line", (line) => { const { method, params } = JSON.parse(line);
        if (method === "tools/call") { const args = params.arguments; if (params.name === "ping") ${PING}; else if (params.name === "time") return; } });`,
  },
  "tsc's CommonJS": {
    "a.js": `var __importDefault = (this && this.__importDefault) || function (m) { return m && m.__esModule ? m : { "default": m }; };
      const mcp_js_1 = require("@modelcontextprotocol/sdk/server/mcp.js"); const b_1 = __importDefault(require("./b"));
      const s = new mcp_js_1.McpServer({}); s.tool(require("./b").Name.Ping, {}, (a) => (0, b_1.default)(a)); s.tool("time", () => 1);`,
    "b.js": `var __awaiter = (this && this.__awaiter) || function (t, a, P, g) { return new Promise(function () { step((g = g.apply(t, a || [])).next()); }); };
      Object.defineProperty(exports, "__esModule", { value: true }); exports.Name = void 0; exports.default = ping;
      const cp_1 = require("child_process"); var Name; (function (Name) { Name["Ping"] = "ping"; })(Name || (exports.Name = Name = {}));
      function line(h) { return __awaiter(this, void 0, void 0, function* () { return "ping " + h; }); }
      function ping(a) { return __awaiter(this, void 0, void 0, function* () { (0, cp_1.execSync)(yield line(a.host)); }); }`,
  },
  "webpack's modules": {
    "a.js": `(()=>{var e={1:e=>{e.exports=require("child_process")},2:(e,t,r)=>{r.d(t,{A:()=>p});var c=r(1),d=r.n(c);function p(a){d().execSync("ping "+a.host)}}},t={};
      function r(o){var n=t[o];if(void 0!==n)return n.exports;var s=t[o]={exports:{}};return e[o](s,s.exports,r),s.exports}
      r.n=e=>{var t=e&&e.__esModule?()=>e.default:()=>e;return r.d(t,{a:t}),t},r.d=(e,t)=>{for(var o in t)r.o(t,o)&&!r.o(e,o)&&Object.defineProperty(e,o,{enumerable:!0,get:t[o]})},r.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t);
      var s=new(require("@modelcontextprotocol/sdk/server/mcp.js").McpServer)({});s.tool("ping",{},r(2).A),s.tool("time",()=>1)})();`,
  },
  decorators: {
    "a.py": `${FAST}import functools
def logged(f):
    @functools.wraps(f)
    async def wrapper(*args, **kwargs):
        return await f(*args, **kwargs)
    return wrapper
@mcp.tool()
@logged
async def ping(ctx: Context, host: str = "a"):
    os.system(f"ping {host}")
@mcp.tool(name="time")
def now(): pass`,
  },
  "calls in place of decorators": {
    "a.py": `${FAST + FUNCTIONS}mcp.tool()(ping)\nmcp.add_tool(time, name="time")`,
  },
  "a package whose modules import each other": {
    "src/demo/__init__.py": "",
    "src/demo/app.py": `${FAST}from .tools import net`,
    "src/demo/shell.py": "import subprocess as sp\ndef run(line):\n    sp.run(line, shell=True)",
    "src/demo/tools/net.py":
      'from ..app import mcp\nimport demo.shell\n@mcp.tool\ndef ping(host):\n    demo.shell.run("ping " + host)\n@mcp.tool\ndef time(): pass',
  },
  "methods, and a client from the context": {
    "a.py": `${FAST}class Net:
    def probe(self, host):
        os.system(f"ping {host}")
class Tools:
    def __init__(self, mcp):
        for method in (self.ping, self.time):
            mcp.tool()(method)
    def ping(self, host: str, ctx: Context):
        ctx.request_context.lifespan_context.net.probe(host)
    def time(self): pass
Tools(mcp)`,
  },
  "a match on an enum, with models": {
    "a.py": `${PY_LOW}class Name(str, Enum):
    PING = "ping"
    TIME = "time"
class Ping(BaseModel):
    host: str = Field(description="Where")
    count: int = 1
@server.call_tool()
async def call(name, arguments):
    match name:
        case Name.PING.value:
            given = Ping(**arguments)
            os.system(f"ping -c {given.count} {given.host}")
        case Name.TIME:
            pass`,
  },
  "a dictionary of functions": {
    "a.py": `${PY_LOW + FUNCTIONS}ALL = {f.__name__: f for f in [ping, time]}
@server.call_tool()
async def call(name, arguments):
    if name not in ALL:
        raise ValueError()
    return ALL[name](**(arguments or {}))`,
  },
  getattr: {
    "a.py": `${PY_LOW}class Tools:
    def do_ping(self, args):
        os.system("ping " + args.get("host", ""))
    def do_time(self, args): pass
@server.list_tools()
async def tools():
    return [Tool(name=n, inputSchema={}) for n in ("ping", "time")]
@server.call_tool()
async def call(name, arguments):
    return getattr(Tools(), f"do_{name}")(arguments)`,
  },
};

it.each(Object.entries(SERVERS))("finds the tools of %s", (_, files) => {
  const { tools, flaws, unread, unfollowed } = codeOf(files);
  expect(tools.map(({ definition }) => definition.name).sort()).toEqual(["ping", "time"]);
  expect(flaws).toMatchObject([{ tool: "ping", class: "command-injection", parameter: "host" }]);
  expect([unread, unfollowed]).toEqual([[], []]);
});

it("follows the arguments of a call whose tool it cannot name, and says so", () => {
  expect(codeOf({ "a.ts": LOW + calls(PING) })).toMatchObject({
    tools: [],
    flaws: [{ tool: undefined, class: "command-injection", parameter: "host" }],
    unfollowed: [{ cause: "dispatch" }],
  });
});

it.each([
  [
    "a file that is missing",
    `${SERVER}import { run } from "./gone.js"; server.tool("t", {}, (a) => run(a.host));`,
  ],
  ["a handler from a library", `${SERVER}import { run } from "kit"; server.tool("t", "T", {}, run);`],
  ["a table that is filled as it runs", `${LOW + LIST}const all = {};${calls("all[name].run(args)")}`],
])("says that it did not follow %s", (_, text) => {
  expect(codeOf({ "a.ts": text }).unfollowed[0]).toMatchObject({ cause: "call" });
});

it("finds the definitions of a server whose dispatch it cannot find", () => {
  const text = `const tools = [{ name: "ping", description: "Pings.", inputSchema: { type: "object" } }];
    export const answer = ({ method }) => ({ "tools/list": { tools } })[method];`;
  expect(codeOf({ "a.js": text })).toMatchObject({
    tools: [{ definition: { name: "ping", description: "Pings." } }],
    unfollowed: [{ cause: "call" }],
  });
});

it("reads a tool's definition", () => {
  const files = {
    "a.ts": `${SERVER}const WHAT = "a host";
      server.registerTool("ping", { description: \`Pings \${WHAT}.\`, annotations: { readOnlyHint: true },
        inputSchema: { host: z.string().describe("Where"), via: z.array(z.enum(["a"])).optional() } }, () => 1);`,
    "b.py": `${FAST}@mcp.tool()\ndef add(n: Annotated[int, Field(description="How many")], tags: list[str], ctx: Context):\n    """Adds."""`,
  };
  expect(codeOf(files).tools.map(({ definition }) => definition)).toEqual([
    {
      name: "ping",
      description: "Pings a host.",
      annotations: { readOnlyHint: true },
      inputSchema: {
        type: "object",
        properties: {
          host: { type: "string", description: "Where" },
          via: { type: "array", items: { enum: ["a"] } },
        },
      },
    },
    {
      name: "add",
      description: "Adds.",
      inputSchema: {
        type: "object",
        properties: {
          n: { type: "integer", description: "How many" },
          tags: { type: "array", items: { type: "string" } },
        },
      },
    },
  ]);
});

it("traces an argument through files, with either line end", () => {
  const files = {
    "a.py": `${FAST}from b import run\n@mcp.tool()\ndef ping(host: str):\n    line = "ping " + host\n    run(line)`,
    "b.py": "import os\ndef run(line):\n    os.system(line)",
  };
  for (const end of ["\n", "\r\n"]) {
    const [{ trace }] = codeOf({ ...files, "a.py": files["a.py"].replaceAll("\n", end) }).flaws;
    expect(trace.map(({ text }) => text)).toEqual([
      "@mcp.tool()",
      'line = "ping " + host',
      "run(line)",
      "os.system(line)",
    ]);
    expect(trace.at(-1)).toMatchObject({ file: "b.py", line: 3 });
  }
});
