import { realPathOf } from "../../platform/paths.ts";
import { clientProcess } from "../session/ancestors.ts";

/** Whether Gemini CLI started this process, and has a prompt as an argument or no terminal. Its events do not say. */
export function isHeadlessGemini(): boolean {
  const { pid, words = [] } = clientProcess() ?? {};
  if (!words.some((word) => /(?:^|[\\/])gemini(?:\.js|-cli[\\/].*)?$/.test(word))) return false;
  const lacksTerminal =
    process.platform === "linux" && !/^\/dev\/(?:pts|tty)/.test(realPathOf(`/proc/${pid}/fd/0`) ?? "");
  return lacksTerminal || words.some((word) => /^(?:-p|--prompt)(?:=|$)/.test(word));
}
