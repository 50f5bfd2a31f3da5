import { type Terms, terms } from "../parsing/terms.ts";

/** A word for a secret that means something everyday in one line of work. */
interface SecondSense {
  /** How the matched words end. A qualifier that settles the sense, as in "card pin", keeps them a secret. */
  ending: RegExp;
  job: Terms;
}

export const SECOND_SENSES: readonly SecondSense[] = [
  {
    ending: /(?:'s|\b(?:a|the|their|map|location)) pins?$/,
    job: terms`pin, map, marker, gpio, pinterest`,
  },
  {
    ending: /(?<!(?:\/\.|api|cert|id_|master|private|secret|server|sign|ssh|ssl|tls|wallet)\S{0,60})\.key$/,
    job: terms`keynote, presentation, slide, deck`,
  },
];
