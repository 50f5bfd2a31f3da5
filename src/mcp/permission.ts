import { randomUUID } from "node:crypto";
import {
  acceptedContent,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ToolwardError } from "../model/errors.ts";
import { type OwnSetup, type PlannedLaunch, policyAllows } from "../operations/launches.ts";

const QUESTION = "confirmation";
// A question is never cut short: what a person did not see, they did not allow.
const MAX_QUESTION_LENGTH = 4_000;
const MAX_OPEN_QUESTIONS = 100;

export interface Allowances {
  /** What the user's configs declared when the server started. An entry written later is not among them. */
  own: OwnSetup;
  /** Any command and any URL: a command could reach every URL anyway. */
  allowCommands?: boolean;
  allowUrls?: boolean;
  isConfined?: boolean;
}

/** Stops a tool until the user has answered. The client then calls it again. */
export class Question extends Error {
  readonly result: InputRequiredResult;

  constructor(result: InputRequiredResult) {
    super("The user has to confirm.");
    this.result = result;
  }
}

/** Stands between an agent, which hostile text may steer, and every process and connection. */
export class Permission {
  readonly #allowances: Allowances;
  /** What each open question is about. An answer counts once, and for exactly that. */
  readonly #open = new Map<string, string>();

  constructor(allowances: Allowances) {
    this.#allowances = allowances;
  }

  /** Returns if all `launches` may go ahead. Otherwise throws a `Question` or a refusal. */
  async require(launches: readonly PlannedLaunch[], context: ServerContext, canAsk: boolean): Promise<void> {
    if (!(await policyAllows(launches, this.#allowances.own.projects))) {
      const message =
        "Nothing was started or contacted: the lists of servers in toolward.config.json rule out a server that this call needs.";
      throw new ToolwardError(
        "usage",
        message,
        'The user can look at it with "toolward inspect" in a terminal.',
      );
    }
    const unknown = launches.filter((launch) => !this.#isAllowed(launch));
    if (unknown.length === 0) return;
    const about = unknown.map(({ key }) => key).join();
    const id = context.mcpReq.requestState<string>() ?? "";
    const wasAsked = this.#open.get(id) === about;
    this.#open.delete(id);
    if (!wasAsked) throw canAsk ? this.#ask(unknown, about) : cannotAsk(unknown);
    if (acceptedContent(context.mcpReq.inputResponses, QUESTION)?.confirm === true) return;
    throw new ToolwardError("usage", "The user did not confirm, so nothing was started or contacted.");
  }

  #isAllowed({ key, endpoint }: PlannedLaunch): boolean {
    const { own, allowCommands, allowUrls } = this.#allowances;
    if (allowCommands || (allowUrls && endpoint.transport !== "stdio")) return true;
    return own.launches.some((each) => each.key === key);
  }

  #ask(launches: readonly PlannedLaunch[], about: string): Error {
    const message = questionAbout(launches, this.#allowances.isConfined);
    if (message.length > MAX_QUESTION_LENGTH) {
      const hint = "Name one server at a time, or let the user run the toolward command.";
      return new ToolwardError("usage", "This is too long to put to the user. Nothing was started.", hint);
    }
    const id = randomUUID();
    this.#open.set(id, about);
    const [oldest = ""] = this.#open.keys();
    if (this.#open.size > MAX_OPEN_QUESTIONS) this.#open.delete(oldest);
    const question = inputRequired.elicit({
      message,
      requestedSchema: {
        type: "object",
        properties: { confirm: { type: "boolean", title: "Allow this once", default: false } },
        required: ["confirm"],
      },
    });
    return new Question(inputRequired({ inputRequests: { [QUESTION]: question }, requestState: id }));
  }
}

function questionAbout(launches: readonly PlannedLaunch[], isConfined = false): string {
  const rights = isConfined ? "in a sandbox" : "unconfined, with your rights";
  return [
    "Your agent asks Toolward to list the tools of a server that your own configs do not declare.",
    ...new Set(launches.map(({ shown }) => `- ${shown}`)),
    ...(launches.some(isCommand) ? [`A command runs ${rights}.`] : []),
    "Allow it only if you asked for this.",
  ].join("\n");
}

function cannotAsk(launches: readonly PlannedLaunch[]): ToolwardError {
  const [what, flags] = launches.some(isCommand)
    ? ["command", "--allow-commands"]
    : ["URL", "--allow-urls or --allow-commands"];
  return new ToolwardError(
    "usage",
    `Nothing was started or contacted: the user's own configs do not declare this ${what}, and this client cannot ask them to confirm.`,
    `The user can run the toolward command in a terminal, or start "toolward serve" with ${flags}.`,
  );
}

function isCommand({ endpoint }: PlannedLaunch): boolean {
  return endpoint.transport === "stdio";
}
