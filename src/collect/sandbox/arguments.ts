import { tracedCalls } from "./trace/events.ts";

/** How much of each sent buffer and program argument is searched for markers. */
const STRING_BYTES = 65_536;

export function isolationArguments(modern: boolean, network = false): string[] {
  return [
    ...["--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--new-session"],
    ...(modern ? ["--disable-userns"] : []),
    ...(network ? ["--share-net"] : []),
  ];
}

/** strace runs outside the sandbox, where the server can reach neither it nor its output. */
export function straceArguments(output: string, network: boolean): string[] {
  // `?` skips a call that this processor does not have.
  const calls = [...tracedCalls(network), "io_uring_setup"].map((name) => `?${name}`);
  return [
    // strace steps aside, so that bubblewrap is our own child and dies with us, even after SIGKILL.
    "-D",
    // Without -I2, strace ignores SIGTERM.
    ...["-f", "--seccomp-bpf", "-I2", "-qq", "-y", "-s", String(STRING_BYTES), "-o", output],
    ...["-e", "signal=none", "-e", `trace=${calls.join(",")}`],
    // Files opened through io_uring would not show; runtimes fall back to plain calls.
    ...["-e", "inject=?io_uring_setup:error=ENOSYS"],
  ];
}
