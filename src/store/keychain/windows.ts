import { failure, type Keychain, NoKeychainError, runProgram } from "./keychain.ts";

/** DPAPI, through PowerShell. It keeps nothing itself: the item holds the encrypted value. */
export const windowsDataProtection: Keychain = {
  // The limit of a variable.
  maxBytes: 32_000,

  async write(id, _label, value) {
    return { id, encrypted: await dpapi("Protect", Buffer.from(value).toString("base64")) };
  },

  async read({ encrypted }) {
    return encrypted && Buffer.from(await dpapi("Unprotect", encrypted), "base64").toString();
  },

  async remove() {},
};

/** Base64 goes in and out, so the console's code page does not matter. */
async function dpapi(method: "Protect" | "Unprotect", input: string): Promise<string> {
  const script = [
    "$ErrorActionPreference = 'Stop'",
    "Add-Type -AssemblyName System.Security",
    "$bytes = [Convert]::FromBase64String([Console]::In.ReadToEnd())",
    `[Convert]::ToBase64String([Security.Cryptography.ProtectedData]::${method}($bytes, $null, 'CurrentUser'))`,
  ].join("; ");
  const program = `${process.env.SYSTEMROOT ?? "C:/Windows"}/System32/WindowsPowerShell/v1.0/powershell.exe`;
  const reply = await runProgram([program, "-NoProfile", "-NonInteractive", "-Command", script], { input });
  if (!reply)
    throw new NoKeychainError("Windows PowerShell is not installed", "DPAPI is reached through it.");
  if (reply.code !== 0) throw failure(reply, "Only the user who stored it can read it.", [input]);
  return reply.stdout.trim();
}
