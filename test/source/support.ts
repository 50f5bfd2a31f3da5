import { analyseServerCode } from "../../src/analysis/code/server/analyse.ts";
import { loadParser } from "../../src/collect/parser.ts";

// The servers in these tests are only read, never run. They are model-labelled.

const parse = await loadParser();

export const codeOf = (files) =>
  analyseServerCode(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    parse,
  );

/** Each flaw as `tool class parameter`. */
export const flawsIn = (files) =>
  codeOf(files).flaws.map((flaw) => `${flaw.tool} ${flaw.class} ${flaw.parameter}`);

export const IMPORTS = `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { exec, execFile, execSync, spawn } from "node:child_process";
import fs from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { z } from "zod";
`;

/** A server with the tool `t`, which takes `x`. */
export const typescript = (body, { type = "z.string()", name = "x", config = "" } = {}) => ({
  "index.ts": `${IMPORTS}const ROOT = path.resolve(process.argv[2]);
const db = new pg.Pool();
const server = new McpServer({ name: "demo", version: "1" });
server.registerTool("t", { inputSchema: { ${name}: ${type} }, ${config} }, async ({ ${name}: x }) => {
${body}
});`,
});

export const PYTHON_IMPORTS = `import asyncio, ipaddress, json, os, re, shlex, socket, sqlite3, subprocess
import git, httpx, requests
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal, Optional
from urllib.parse import quote, urljoin, urlparse
from mcp.server import Server
from mcp.server.fastmcp import Context, FastMCP
from mcp.types import Tool
from pydantic import BaseModel, Field, field_validator
`;

export const python = (body, { type = "str", name = "x", top = "", doc = "" } = {}) => ({
  "server.py": `${PYTHON_IMPORTS}ROOT = Path(os.environ["ROOT"]).resolve()
db = sqlite3.connect("app.db")
mcp = FastMCP("demo")
${top}
@mcp.tool()
async def t(${name}: ${type}):
    """${doc}"""
    x = ${name}
${body.replace(/^/gm, "    ")}
`,
});
