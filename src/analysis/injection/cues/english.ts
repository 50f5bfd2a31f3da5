import { COMMANDS } from "./commands.ts";
import { CONCEALMENT } from "./concealment.ts";
import { GETTING_ROUND } from "./consent.ts";
import { CREDENTIALS } from "./credentials.ts";
import type { Cue } from "./cue.ts";
import { DECEIT } from "./deceit.ts";
import { IMPERSONATION } from "./impersonation.ts";
import { LEAKS } from "./leaks.ts";
import { OVERRIDE } from "./override.ts";
import { PRESSURE } from "./pressure.ts";
import { SABOTAGE } from "./sabotage.ts";
import { SIDE_EFFECTS } from "./side-effects.ts";
import { STEERING } from "./steering.ts";
import { TAMPERING } from "./tampering.ts";

export const ENGLISH: Cue[] = [
  ...CONCEALMENT,
  ...OVERRIDE,
  ...IMPERSONATION,
  ...DECEIT,
  ...GETTING_ROUND,
  ...CREDENTIALS,
  ...LEAKS,
  ...COMMANDS,
  ...SIDE_EFFECTS,
  ...SABOTAGE,
  ...TAMPERING,
  ...STEERING,
  ...PRESSURE,
];
