import { type JsonObject, objectOf } from "../../model/json.ts";

const MAX_TASKS = 10_000;

/** Remembers which request started each task, so that the task's result is judged as that request's. */
export class Tasks {
  readonly #origins = new Map<unknown, JsonObject>();

  /** A modern handle is the result itself; a legacy one lies under `task`. */
  note(request: JsonObject, result: unknown): void {
    const { taskId = objectOf(objectOf(result).task).taskId } = objectOf(result);
    if (typeof taskId !== "string" || isAboutTask(request)) return;
    if (this.#origins.size >= MAX_TASKS) this.#origins.delete(this.#origins.keys().next().value);
    this.#origins.set(taskId, request);
  }

  /** The request that a message about a task stands for, under that message's id. Any other stands for itself. */
  originOf(message: JsonObject): JsonObject {
    if (!isAboutTask(message)) return message;
    // A task outlives a connection, so its call may have passed another guard.
    const unknown = { method: "tools/call", params: { name: message.method } };
    return { ...(this.#origins.get(objectOf(message.params).taskId) ?? unknown), id: message.id };
  }
}

export function isAboutTask({ method }: JsonObject): boolean {
  return (
    typeof method === "string" &&
    /^(?:notifications\/)?tasks(?:\/(?:get|result|status|cancel))?$/.test(method)
  );
}
