import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCache, writeCache } from "../../src/collect/registries/http/cache.ts";
import { contentBefore, writeWithBackup } from "../../src/store/backups.ts";
import { readJournal, withJournal } from "../../src/store/fix-journal.ts";
import { logCheck, readHistory } from "../../src/store/history.ts";
import { readLockfile, updateLockfile } from "../../src/store/lockfile.ts";
import { readPin, settlePin } from "../../src/store/pins.ts";
import { readSnapshot, writeSnapshot } from "../../src/store/snapshot.ts";
import { changeLogins, readLogins } from "../../src/store/tokens.ts";

const file = (name) => join(process.env.TOOLWARD_HOME, name);
// Large, so that a write in place would often be caught half done.
const bulk = (turn) => `${turn} ${"x".repeat(500_000)} end`;
const turnIn = (text) => Number(/^(\d+) x{500000} end$/.exec(text)[1]);
const approval = (turn) => ({
  launch: "a",
  tools: [{ name: "t", hash: String(turn), definition: bulk(turn) }],
});
const PACKAGE = { ecosystem: "npm", name: "a" };
const LOGIN = { server: "s", resource: "r", issuer: "i", tokenEndpoint: "t", clientId: "c" };

/** Every writer of stored state: `write(turn)` stores a numbered content, and `read()` gives the number back. */
export const writers = {
  pin: {
    write: (turn) => settlePin(approval(turn), "a", true),
    read: () => turnIn(readPin("a").tools[0].definition),
  },
  lockfile: {
    write: (turn) =>
      updateLockfile(file("lock.json"), () => ({ servers: [{ name: "a", ...approval(turn) }], skills: [] })),
    read: () => turnIn(readLockfile(file("lock.json")).servers[0].tools[0].definition),
  },
  snapshot: {
    write: (turn) => writeSnapshot(file("snapshot.json"), { tools: [], instructions: bulk(turn) }),
    read: () => turnIn(readSnapshot(file("snapshot.json")).surface.instructions),
  },
  tokens: {
    write: (turn) => changeLogins(() => [{ ...LOGIN, accessToken: bulk(turn) }]),
    read: () => turnIn(readLogins()[0].accessToken),
  },
  history: {
    write: (score) =>
      logCheck(PACKAGE, {
        checkedAt: new Date().toISOString(),
        version: "1",
        score,
        verdict: "risky",
        partial: false,
        signals: [],
      }),
    read: () => readHistory(PACKAGE).at(-1).score,
  },
  "record of fixes": {
    write: (turn) =>
      withJournal((_entries, save) =>
        save([{ at: "", file: "", paths: [], variables: [], hashAfter: bulk(turn) }]),
      ),
    read: () => turnIn(readJournal()[0].hashAfter),
  },
  cache: {
    write: (turn) => writeCache("key", bulk(turn)),
    read: () => turnIn(readCache("key").value),
  },
  "config and backup": {
    write: (turn) => {
      if (turn === 1) writeFileSync(file("config"), bulk(0));
      return writeWithBackup(file("config"), {
        before: Buffer.from(bulk(turn - 1)),
        after: Buffer.from(bulk(turn)),
        purpose: "test",
      });
    },
    read: () => turnIn(contentBefore(file("config"), readFileSync(file("config")), "test").toString()) + 1,
  },
};

/** Runs in the process that gets killed; it names each turn once that is stored. */
export async function writeForEver(name) {
  for (let turn = 1; ; turn++) {
    await writers[name].write(turn);
    writeFileSync(1, `${turn}\n`);
  }
}
