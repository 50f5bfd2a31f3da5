import type { StdioEndpoint } from "../../model/endpoint.ts";
import { ConnectError, messageTooLarge } from "../../platform/connect-error.ts";
import { within } from "../../platform/waiting.ts";
import type { Channel, ChannelEvents } from "./channel.ts";
import { splitLines } from "./lines.ts";
import type { ConnectOptions } from "./options.ts";
import { type Exit, startProcess } from "./process.ts";

/** How long the last output may take to arrive; a grandchild can hold the pipes open for ever. */
const DRAIN_MS = 200;

export async function openStdio(
  endpoint: StdioEndpoint,
  events: ChannelEvents,
  { onStderr, onSend, grace }: Pick<ConnectOptions, "onStderr" | "onSend" | "grace">,
): Promise<Channel> {
  const { child, exited, stop } = await startProcess(endpoint);
  const lines = splitLines({
    line: (line) => events.text(line.toString()),
    tooLong: () => events.ended(messageTooLarge()),
  });
  child.stdout.on("data", lines.push).on("end", lines.end);
  child.stderr.setEncoding("utf8").on("data", (text: string) => onStderr?.(text));

  const drained = new Promise((resolve) => child.once("close", resolve));
  const outputClosed = new Promise((resolve) => child.stdout.once("close", resolve));
  void Promise.race([exited, outputClosed]).then(async () => {
    const exit = await within(DRAIN_MS * 5, exited);
    await within(DRAIN_MS, drained);
    events.ended(exitError(exit));
  });

  return {
    transport: "stdio",
    async send(message) {
      if (message.method) onSend?.();
      child.stdin.write(`${JSON.stringify(message)}\n`);
    },
    async close() {
      await stop(grace);
      await within(DRAIN_MS, drained);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    },
  };
}

function exitError(exit: Exit | undefined): ConnectError {
  const how = exit?.signal ? `was ended by ${exit.signal}` : `exited with code ${exit?.code}`;
  return new ConnectError(`it ${exit ? how : "closed its output"} before it answered`, {
    kind: "gone",
    hint: "Run its command yourself to see what it needs, and check that it speaks MCP over stdio.",
  });
}
