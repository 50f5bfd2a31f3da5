import { failure, type Keychain, locked, NoKeychainError, type Reply, runProgram } from "./keychain.ts";

const NOT_FOUND = 44;
const LOCKED = /interaction is not allowed|canceled/i;

/** The login keychain, through `security`. It prints anything but ASCII as hex, so values are kept in base64. */
export const macosKeychain: Keychain = {
  // Its interactive mode reads lines of up to 4,096 bytes.
  maxBytes: 2800,

  async write(id, label, value) {
    const encoded = Buffer.from(value).toString("base64");
    // Only in that mode can a value come from standard input.
    await security(["-i"], `add-generic-password -U -s toolward -a ${id} -l "${label}" -w ${encoded}\n`, [
      encoded,
    ]);
    return { id };
  },

  async read({ id }) {
    const { code, stdout } = await security(["find-generic-password", "-s", "toolward", "-a", id, "-w"]);
    return code === NOT_FOUND ? undefined : Buffer.from(stdout, "base64").toString();
  },

  async remove({ id }) {
    await security(["delete-generic-password", "-s", "toolward", "-a", id]);
  },
};

async function security(words: string[], input?: string, values?: string[]): Promise<Reply> {
  const reply = await runProgram(["security", ...words], { input });
  if (!reply) throw new NoKeychainError("security is not installed", "It belongs in /usr/bin.");
  if (LOCKED.test(reply.stderr)) throw locked();
  if (reply.code === 0 || reply.code === NOT_FOUND) return reply;
  throw failure(reply, "Check that the login keychain is unlocked.", values);
}
