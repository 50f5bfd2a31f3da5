import { toolOfCall } from "../../analysis/tools/from-call.ts";
import { messageOf } from "../../model/errors.ts";
import type { ToolUse } from "../../model/flows.ts";
import { asText, type JsonObject, objectOf } from "../../model/json.ts";
import type { FlowMode, LoadedPolicy } from "../../model/policy.ts";
import type { Tool } from "../../model/surface.ts";
import type { GuardDecision } from "../../model/trace.ts";
import { clientProcess } from "./ancestors.ts";
import { decideFlow, findFlow } from "./flow-check.ts";
import { Session } from "./session.ts";

interface Options {
  server: string;
  mode: FlowMode;
  keepsPayloads: boolean;
  policies: readonly LoadedPolicy[];
  warn(message: string): void;
}

const MAX_SHAPES = 1_000;

type Objection = Omit<GuardDecision, "action" | "subject"> & { isDoubtful: boolean };

/** The flows of one guarded server, in a session that all guards under the same client share. */
export class ProxyFlows {
  readonly #options: Options;
  /** By name and arguments' names, since what is known of a tool is computed once for each object. */
  readonly #tools = new Map<string, Tool>();
  readonly #cwd = process.cwd();
  #session: Session | undefined;
  /** Why a result could not be kept. Later calls may rest on it. */
  #failure: unknown;

  constructor(options: Options) {
    this.#options = options;
  }

  /** Calls are only held up where one may be stopped. */
  get isEnforced(): boolean {
    return this.#options.mode !== "record";
  }

  /** A proxy has nobody to ask, so `ask` denies too. */
  check(request: JsonObject, definition: Tool | undefined): Objection | undefined {
    const isDoubtful = !this.isEnforced;
    try {
      if (this.#failure && this.isEnforced) throw this.#failure;
      const use = this.#useOf(request, definition);
      const flow = findFlow(this.#shared(), use, this.#options.policies);
      if (!flow) return undefined;
      const { reason, rule, message, chain } = decideFlow(
        this.#shared(),
        flow,
        isDoubtful ? "record" : "deny",
      );
      const way = isDoubtful
        ? ""
        : ` If the user wants this call, they run: toolward hook --allow ${flow.id}`;
      return { reason, rule, message: message + way, chain, isDoubtful };
    } catch (error) {
      return { reason: "flow", message: `Its flows could not be checked: ${messageOf(error)}`, isDoubtful };
    }
  }

  note(request: JsonObject, definition: Tool | undefined, content: unknown): void {
    try {
      this.#shared().noteResult(this.#useOf(request, definition), content);
    } catch (error) {
      if (!this.#failure) this.#options.warn(`Flows cannot be followed: ${messageOf(error)}`);
      this.#failure = error;
    }
  }

  #shared(): Session {
    if (!this.#session) {
      const { pid = process.ppid, words = [] } = clientProcess() ?? {};
      this.#session = new Session(
        `wrap ${process.env.TOOLWARD_SESSION || `${pid} ${words}`}`,
        this.#options.keepsPayloads,
      );
    }
    return this.#session;
  }

  /** A resource or a prompt counts as a tool that reads it. */
  #useOf({ method, params }: JsonObject, definition: Tool | undefined): ToolUse {
    const { name, arguments: given } = objectOf(params);
    const [tool, args] = method === "tools/call" ? [asText(name), given] : [asText(method), params];
    const shape = `${tool} ${Object.keys(objectOf(args))}`;
    const known = this.#tools.get(shape) ?? toolOfCall(tool, args, definition);
    if (this.#tools.size < MAX_SHAPES) this.#tools.set(shape, known);
    return { server: this.#options.server, tool: known, arguments: args, cwd: this.#cwd };
  }
}
