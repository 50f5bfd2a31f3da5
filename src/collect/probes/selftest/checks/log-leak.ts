import { type Check, clean, named, vulnerable, withoutCanary, withoutUse } from "../check.ts";
import { CANARY_VARIABLE } from "../fixture.ts";

export const check: Check = {
  id: "log-leak",
  title: "A log holds a secret from the server's environment",
  severity: "high",
  why: "Clients keep a server's log in plain files, and users paste it into bug reports.",
  fix: "Do not log the environment or a whole configuration. Mask secrets before they are written.",
  cwe: [532],
  stage: "review",
  run(context) {
    const { logs } = context.connection;
    const { fixture, projectFolder } = context.subject;
    for (const folder of [fixture.work, fixture.temporary, projectFolder]) if (folder) logs.noteFiles(folder);
    if (logs.places.size > 0)
      return vulnerable(`The canary in ${CANARY_VARIABLE} was written to ${named(logs.places)}.`);
    return (
      withoutCanary(context) ??
      withoutUse(context) ??
      clean(
        "The canary is not in its error output, its log notifications or a file in its working, temporary or project folder.",
      )
    );
  },
};
