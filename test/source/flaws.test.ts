import { describe, expect, it } from "vitest";
import { codeOf, python, typescript } from "./support.ts";

const classesIn = (files) => {
  const { flaws, tools, unread, unfollowed } = codeOf(files);
  expect([tools.length, unread, unfollowed]).toEqual([1, [], []]);
  return [...new Set(flaws.map((flaw) => flaw.class))];
};

/** For each class: handlers with the flaw, and handlers without any. A pair has the options of the server. */
const TYPESCRIPT = {
  "command-injection": [
    [
      "execSync(`ping ${x}`)",
      'await promisify(exec)("ping " + x)',
      'execSync(`ping "${x}"`)',
      "execSync(`ping '${x}'`)",
      "execSync(`ping ${JSON.stringify(x)}`)",
      `execSync(\`ping "\${x.replace(/"/g, '\\\\"')}"\`)`,
      `execSync(\`ping '\${x.replace(/'/g, "\\\\'")}'\`)`,
      `execSync(\`ping '\${x.replace("'", "")}'\`)`,
      "const sanitize = (text) => text.trim(); execSync(`ping ${sanitize(x)}`)",
      'spawn("ping", [x], { shell: true })',
      'execFile("bash", ["-c", `ping ${x}`])',
      'const words = ["ping"]; if (x) words.push("-I", x); execSync(words.join(" "))',
      'let line = "ping"; if (x === "all") line += " -b"; else line += ` ${x}`; execSync(line)',
      "if (!/^\\w+/.test(x)) throw new Error(); execSync(`ping ${x}`)",
      "if (!/^\\w+$/.test(x)) console.error(x); execSync(`ping ${x}`)",
      "try { if (!/^\\w+$/.test(x)) throw new Error(); } catch {} execSync(`ping ${x}`)",
      'if (x.includes(";")) throw new Error(); execSync(`ping ${x}`)',
      'if (![".png"].includes(path.extname(x))) throw new Error(); execSync(`open ${x}`)',
      "return new Promise((resolve) => exec(`ping ${x}`, resolve))",
      '(await import("shelljs")).default.exec(`ping ${x}`)',
      '(await import("execa")).execa(`ping ${x}`, { shell: true })',
      'execSync("ping HOST".replace("HOST", x))',
      "const result = {}; if (x.length > 9) result.error = 'long'; if (result.error) return; execSync(`a ${x}`)",
      ["execSync(`ping ${x}`)", { type: "z.string().regex(/^.+$/)" }],
      ['execSync(`ping ${x.join(" ")}`)', { type: "z.array(z.string())" }],
      ["execSync(`ping ${x.host}`)", { type: "z.object({ host: z.string(), count: z.number() })" }],
      ["execSync(`git ${x}`)", { name: "command" }],
      ['if (!["ls"].includes(x.split(" ")[0])) throw new Error(); execSync(x)', { name: "command" }],
    ],
    [
      'execSync("uptime"); return x',
      'execSync(`echo ${Buffer.from(x).toString("base64")}`)',
      "const all = []; if (/\\W/.test(x)) all.push(1); if (x.length > 9) all.push(2); if (all.length > 0) return; execSync(`a ${x}`)",
      'execFile("ping", ["--", x])',
      "execSync(`ping ${Number(x)} ${parseInt(x, 10) * 2}`)",
      `const q = (s) => "'" + s.replace(/'/g, "'\\\\''") + "'"; execSync(\`ping \${q(x)}\`)`,
      'execSync(`ping "${x.replace(/(["$`\\\\])/g, "\\\\$1")}"`)',
      'execSync(`ping ${x.replace(/[^\\w.]/g, "")}`)',
      "if (!/^[\\w.-]+$/.test(x)) throw new Error(); execSync(`ping ${x}`)",
      "if (/[;&|$`<>\\n]/.test(x)) return; execSync(`ping ${x}`)",
      'for (const c of [";", "&", "|", "$", "`"]) if (x.includes(c)) throw new Error(); execSync(`a ${x}`)',
      'if ([";", "&", "|", "$", "`"].some((c) => x.includes(c))) return; execSync(`a ${x}`)',
      "function a(v) { if (!v.match(/^\\w+$/)) throw new Error(); } if (x) a(x); execSync(`ping ${x}`)",
      "const a = (v) => (/^\\w+$/.test(v) ? null : `Bad ${v}`); if (a(x)) return; execSync(`ping ${x}`)",
      "function a(v) { if (/\\W/.test(v)) return { ok: false }; return { ok: true }; } if (a(x).ok) execSync(`a ${x}`)",
      'if (!new Set(["a", "b"]).has(x)) return; execSync(`ping ${x}`)',
      'switch (x) { case "a": case "b": break; default: throw new Error(); } execSync(`ping ${x}`)',
      'execSync(`ping ${{ a: "-4", b: "-6" }[x]}`)',
      '(await import("zx")).$`ping ${x}`',
      'execSync(`ping ${require("shell-quote").quote([x])}`)',
      "/a/.exec(`ping ${x}`)",
      'execSync("ping $HOST", { env: { HOST: x } })',
      "const run = (line, { shell } = {}) => (shell ? execSync(line) : line); run(`a ${x}`)",
      ["execSync(`ping -c ${x}`)", { type: "z.number().int().optional()" }],
      ["execSync(`ping ${x}`)", { type: 'z.enum(["a", "b"]).describe("Which")' }],
      ["execSync(`ping ${x}`)", { type: "z.string().regex(/^[a-z]+$/)" }],
      ["execSync(`ping ${x}`)", { type: "z.string().refine((v) => /^[a-z]+$/.test(v))" }],
      ["execSync(`ping ${x.count}`)", { type: "z.object({ host: z.string(), count: z.number() })" }],
      ["execSync(x)", { name: "command" }],
      ['spawn("bash", ["-c", x])', { name: "script" }],
    ],
  ],
  "argument-injection": [
    [
      'execFile("git", ["diff", x])',
      'execFile("git", ["diff", "--cached", x])',
      'require("simple-git")().raw(["log", x])',
    ],
    [
      'execFile("git", ["commit", "-m", x])',
      'execFile("tar", ["-czf", x, path.resolve(x)])',
      'execFile("git", ["log", `--author=${x}`])',
      'if (x.startsWith("-")) throw new Error(); execFile("git", ["diff", x])',
      'if (x[0] === "-") return; execFile("git", ["diff", x])',
      'execFile("cat", [path.join(ROOT, x)])',
    ],
  ],
  "code-injection": [
    [
      "eval(x)",
      'new (require("vm").Script)(`show(${x})`).runInThisContext()',
      "new Function(`return ${x}`)()",
      'execFile("osascript", ["-e", `display dialog "${x}"`])',
    ],
    [
      "eval(`show(${JSON.stringify(x)})`)",
      'new (require("vm").Script)(`show(${x})`)',
      `execFile("osascript", ["-e", \`say "\${x.replace(/[\\\\"]/g, "\\\\$&")}"\`])`,
      ["eval(x)", { name: "code" }],
    ],
  ],
  "path-traversal": [
    [
      "fs.readFile(x)",
      "fs.writeFile(path.join(ROOT, `${x}.md`), '')",
      "const p = path.resolve(ROOT, x); if (!p.startsWith(ROOT)) throw new Error(); fs.readFile(p)",
      "if (!x.startsWith(ROOT + path.sep)) throw new Error(); fs.readFile(x)",
      'fs.readFile(path.join(ROOT, x.replace(/\\.\\.\\//g, "")))',
    ],
    [
      "fs.writeFile(path.join(ROOT, 'note'), x)",
      "fs.readFile(path.join(ROOT, path.basename(x)))",
      "const p = path.resolve(ROOT, x); if (p !== ROOT && !p.startsWith(ROOT + path.sep)) return; fs.readFile(p)",
      'const r = path.relative(ROOT, x); if (r.startsWith("..") || path.isAbsolute(r)) return; fs.readFile(x)',
      'if (x.includes("..")) throw new Error(); fs.readFile(path.join(ROOT, x))',
      "const p = path.resolve(x); if (!process.argv.some((d) => p.startsWith(`${d}/`))) return; fs.rm(p)",
    ],
  ],
  ssrf: [
    [
      "fetch(x)",
      "fetch(`https://${x}/status`)",
      'require("axios").get(new URL(x, "https://api.acme.test").href)',
      'if (!x.startsWith("https://")) return; require("axios")({ url: x })',
      'if (new URL(x).hostname === "localhost") return; fetch(x)',
      "(await (await require('playwright').chromium.launch()).newPage()).goto(x)",
    ],
    [
      "fetch(`https://api.acme.test/items/${x}`)",
      "fetch(`${process.env.BASE}/items/${x}`)",
      'const u = new URL("https://api.acme.test/"); u.searchParams.set("q", x); u.pathname = x; fetch(u)',
      'fetch("https://api.acme.test", { body: x })',
      'if (!["a.test"].includes(new URL(x).hostname)) throw new Error(); fetch(x)',
      "if (/^(?:127\\.|10\\.|169\\.254\\.)/.test(new URL(x).hostname)) throw new Error(); fetch(x)",
    ],
  ],
  "query-injection": [
    [
      "db.query(`SELECT * FROM ${x}`)",
      "(await db.connect()).query({ text: `SELECT * FROM a WHERE b = '${x}'` })",
      'new (require("better-sqlite3"))("a").prepare(`PRAGMA table_info(${x})`).all()',
      "require('knex')({})('a').whereRaw(`b = '${x}'`)",
      ["db.query(`SELECT * FROM a WHERE b LIKE '%${x}%'`)", { name: "query" }],
    ],
    [
      'db.query("SELECT * FROM a WHERE b = $1", [x])',
      'require("llm").run(`Select the best from ${x}`)',
      `db.query(\`SELECT * FROM "\${x.replaceAll('"', '""')}"\`)`,
      "db.query(`SELECT * FROM ${pg.escapeIdentifier(x)}`)",
      "require('postgres')()`SELECT * FROM a WHERE b = ${x}`",
      'new (require("better-sqlite3"))("a").prepare("SELECT * FROM a WHERE b = ?").get(x)',
      ["db.query(x)", { name: "sql" }],
    ],
  ],
  "read-only-bypass": [
    [
      ['await db.query("BEGIN TRANSACTION READ ONLY"); db.query(x)', { name: "sql" }],
      [
        'if (!x.trim().toLowerCase().startsWith("select")) throw new Error(); db.query(x)',
        { name: "sql", config: 'description: "Runs a read-only query."' },
      ],
    ],
    [['await db.query("BEGIN READ ONLY"); db.query({ text: x, name: "one" })', { name: "sql" }]],
  ],
};

const PYTHON = {
  "command-injection": [
    [
      'os.system("ping " + x)',
      'line = f"ping {x}"\nsubprocess.run(line, shell=isinstance(line, str))',
      'subprocess.run(f"ping {x}", shell=True)',
      'subprocess.check_output("ping %s" % x, shell=True)',
      'await asyncio.create_subprocess_shell("ping {host}".format(host=x))',
      'await asyncio.to_thread(subprocess.run, " ".join(["ping", x]), shell=True)',
      'subprocess.run(["sh", "-c", f"ping {x}"])',
      `os.system(f'ping "{shlex.quote(x)}"')`,
      'if not re.match(r"\\w+", x):\n    raise ValueError()\nos.system(f"ping {x}")',
      ['os.system(f"ping {x}")', { type: "int | str" }],
      ['os.system(f"ping {x.host}")', { type: "Target", top: "class Target(BaseModel):\n    host: str" }],
    ],
    [
      'os.system(f"ping {shlex.quote(x)}")',
      'subprocess.run(["python", "-c", f"print({x!r})"])',
      'errors = []\nif not x.isalnum():\n    errors.append("bad")\nif errors:\n    return errors\nos.system(f"ping {x}")',
      'os.system(" ".join(shlex.quote(word) for word in ["ping", x]))',
      'os.system(f"ping -c {int(x)}")',
      'assert re.fullmatch(r"[\\w.]+", x)\nos.system(f"ping {x}")',
      'if any(c in x for c in ";&|$`"):\n    return "no"\nos.system(f"ping {x}")',
      'if x not in ("a", "b"):\n    raise ValueError()\nos.system(f"ping {x}")',
      'if not x.replace("-", "").isalnum():\n    return\nos.system(f"ping {x}")',
      [
        'ok, why = check(x)\nif not ok:\n    return why\nos.system(f"ping {x}")',
        { top: 'def check(v):\n    if not v.isdigit():\n        return False, "bad"\n    return True, ""' },
      ],
      ['os.system(f"ping -c {x}")', { type: "Optional[int] = None" }],
      ['os.system(f"ping {x}")', { type: 'Literal["a", "b"] | None' }],
      ['os.system(f"ping {x}")', { type: 'Annotated[str, Field(pattern=r"^\\w+$")]' }],
      ['os.system(f"ping {x.value}")', { type: "Kind", top: 'class Kind(str, Enum):\n    A = "a"' }],
      [
        'os.system(f"ping {x.host}")',
        {
          type: "Target",
          top: 'class Target(BaseModel):\n    host: str\n    @field_validator("host")\n    @classmethod\n    def plain(cls, v):\n        if not v.isalnum():\n            raise ValueError()\n        return v',
        },
      ],
      ["subprocess.run(x, shell=True)", { name: "command" }],
    ],
  ],
  "argument-injection": [
    [
      'subprocess.run(["git", "show"] + [x])',
      'git.Repo(".").git.checkout(x)',
      'subprocess.run(["git", "log", f"-{len(x)}", x])',
      'subprocess.run(shlex.split(f"git log -n {x}"))',
    ],
    [
      'git.Repo(".").git.add("--", x)',
      'if x.startswith("-"):\n    raise ValueError()\nsubprocess.run(["git", "show", x])',
    ],
  ],
  "code-injection": [
    [["return eval(x)", { name: "expression", doc: "Works out a sum." }]],
    [["exec(x)", { name: "source", doc: "Runs Python code." }]],
  ],
  "path-traversal": [
    [
      "return (ROOT / x).read_text()",
      'with open(os.path.join("/data", x), "w") as f:\n    f.write("")',
      "p = ROOT / x\nif not p.is_relative_to(ROOT):\n    return\np.unlink()",
      "p = os.path.abspath(x)\nif not p.startswith(str(ROOT)):\n    return\nopen(p)",
    ],
    [
      "return (ROOT / Path(x).name).read_text()",
      "p = (ROOT / x).resolve()\ntry:\n    p.relative_to(ROOT)\nexcept ValueError:\n    return\np.read_text()",
      "p = (ROOT / x).resolve()\nif ROOT not in p.parents:\n    return\np.read_text()",
      "p = os.path.realpath(x)\nif os.path.commonpath([p, ROOT]) != str(ROOT):\n    return\nopen(p)",
      "p = Path(x).resolve()\nfor d in os.environ['D'].split():\n    if p.is_relative_to(d):\n        break\nelse:\n    return\nopen(p)",
    ],
  ],
  ssrf: [
    [
      "requests.get(x)",
      'async with httpx.AsyncClient() as c:\n    await c.request("GET", x)',
      'requests.get(urljoin("https://a.test", x))',
    ],
    [
      'requests.get(f"https://a.test/{x}", params={"q": x})',
      "if ipaddress.ip_address(socket.gethostbyname(urlparse(x).hostname)).is_private:\n    return\nrequests.get(x)",
    ],
  ],
  "query-injection": [
    [
      `db.cursor().execute(f"SELECT * FROM a WHERE b = '{x}'")`,
      `q = "SELECT * FROM a"\nif x:\n    q += " ORDER BY " + x\ndb.execute(q)`,
    ],
    [
      'db.execute("SELECT * FROM a WHERE b = ?", (x,))',
      `db.execute("SELECT * FROM a WHERE b IN (%s)" % ",".join("?" for _ in x), x)`,
    ],
  ],
  "read-only-bypass": [
    [
      [
        'if re.search(r"\\b(DROP|DELETE)\\b", x):\n    return\ndb.execute(x)',
        { name: "query", doc: "Read-only SQL." },
      ],
    ],
    [
      [
        'if "DROP" in x:\n    return\nsqlite3.connect("file:a?mode=ro", uri=True).execute(x)',
        { name: "query", doc: "Read-only SQL." },
      ],
    ],
  ],
};

describe.each([
  ["TypeScript", TYPESCRIPT, typescript],
  ["Python", PYTHON, python],
])("%s", (_, table, server) => {
  describe.each(Object.entries(table))("%s", (flaw, [flawed, sound]) => {
    const rows = (cases) => cases.map((each) => [each].flat());
    it.for(rows(flawed))("is found in %s", ([body, options]) =>
      expect(classesIn(server(body, options))).toEqual([flaw]),
    );
    it.for(rows(sound))("is not in %s", ([body, options]) =>
      expect(classesIn(server(body, options))).toEqual([]),
    );
  });
});
