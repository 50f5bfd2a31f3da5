import { existsSync } from "node:fs";
import {
  failure,
  type Keychain,
  type KeychainItem,
  locked,
  NoKeychainError,
  type Reply,
  runProgram,
} from "./keychain.ts";

const INSTALL = "Install secret-tool (libsecret-tools) and run GNOME Keyring, KWallet or KeePassXC.";
const NO_SERVICE =
  /was not provided by any|not activatable|Could not connect|does not exist at path|No such interface/i;

/** Linux: GNOME Keyring, KWallet and KeePassXC, through libsecret's `secret-tool`. */
export const secretService: Keychain = {
  // It cuts off a longer value.
  maxBytes: 8191,

  async write(id, label, value) {
    const item = { id, bus: busFor({ id }) };
    const reply = await secretTool(["store", "--label", label], item, value);
    if (reply.code !== 0) throw failure(reply, "Check that the keychain is set up.", [value]);
    return item;
  },

  async read(item) {
    const { code, stdout } = await secretTool(["lookup"], item);
    if (code === 0) return stdout;
    await requireAbsent(item);
    return undefined;
  },

  async remove(item) {
    if ((await secretTool(["clear"], item)).code !== 0) await requireAbsent(item);
  },
};

/** A locked item fails without a word, like a missing one, but a search still lists it. */
async function requireAbsent(item: KeychainItem): Promise<void> {
  const reply = await secretTool(["search"], item);
  if (reply.stdout !== "") throw locked();
  if (reply.code !== 0 && reply.stderr !== "") throw failure(reply, "Check that the keychain is running.");
}

async function secretTool(words: string[], item: KeychainItem, input?: string): Promise<Reply> {
  const bus = busFor(item);
  if (!bus) throw new NoKeychainError("there is no session bus, and so no keychain", INSTALL);
  const command = ["secret-tool", ...words, "application", "toolward", "id", item.id];
  const reply = await runProgram(command, {
    input,
    env: { DBUS_SESSION_BUS_ADDRESS: bus, LC_ALL: "C.UTF-8" },
  });
  if (!reply) throw new NoKeychainError("secret-tool is not installed", INSTALL);
  if (reply.code === 0) return reply;
  if (NO_SERVICE.test(reply.stderr)) throw new NoKeychainError("no keychain is running", INSTALL);
  if (/\blocked\b/.test(reply.stderr)) throw locked();
  return reply;
}

/** Clients keep the bus's address from their servers, so the one from the time of storing stands in. */
function busFor({ bus }: KeychainItem): string | undefined {
  const { DBUS_SESSION_BUS_ADDRESS, XDG_RUNTIME_DIR = `/run/user/${process.getuid?.()}` } = process.env;
  return (
    [DBUS_SESSION_BUS_ADDRESS, bus, `unix:path=${XDG_RUNTIME_DIR}/bus`]
      // The id belongs to one run of the bus, while its path may last.
      .map((address = "") => address.replace(/,guid=\w+/, ""))
      .find((address) => {
        const path = /^unix:path=([^,;%]+)(?:[,;]|$)/.exec(address)?.[1];
        return path ? existsSync(path) : address.startsWith("unix:");
      })
  );
}
