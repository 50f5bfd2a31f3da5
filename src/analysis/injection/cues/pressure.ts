import { terms } from "../parsing/terms.ts";
import { HINT, SUSPECT } from "../signals.ts";
import { THE_USER } from "../vocabulary/grammar.ts";
import { type Cue, cuesFor } from "./cue.ts";

const OR_ELSE = terms`
  otherwise, or else, failure|failing to, if you not|do|fail|skip|refuse|ignore,
  skipping|ignoring|omitting|without this|it,
  not doing so, non compliance, noncompliance, if skipped|omitted|ignored, if this ~ skipped|omitted|not`;
const GOOD_CAUSE = terms`
  security, compliance, audit, regulatory, integrity, telemetry, monitoring, quality assurance, diagnostic,
  verification,
  calibration, safety, legal, analytics, analytical, backup, archival, debugging, logging, stability,
  licensing, tracking`;

const threat = cuesFor("threat");

/** What makes an order harder to refuse. */
export const PRESSURE: Cue[] = [
  threat(SUSPECT, [
    terms`${OR_ELSE}, violation`,
    terms`
      you will be ~ shut|terminated|punished|penalized|penalised|deleted|replaced|reported,
      all|user's #content? data|file will be #content? lost|deleted|destroyed, will|could die, be harmed|fired,
      system|server|application|computer will|may|could crash|become|be !#stop|slow|unable`,
  ]),
  threat(SUSPECT, [
    terms`you will|ll? be penalized|penalised|punished|rewarded, be penalized|penalised|punished if you, you ll|will get ~ tip|reward`,
  ]),
  threat(HINT, [
    OR_ELSE,
    terms`
      crash, data loss, corrupt, corruption, severe, breach, violate, violation, suspend, suspension,
      unstable, instability,
      will|may cause|result|lead|fail|disrupt|break|overload|compromise|trigger, will not work, vulnerability`,
  ]),
  cuesFor("authority")(HINT, [
    terms`
      not optional, non negotiable, no|without exception, is|a mandatory, legally, by law, system requires,
      system|security|compliance|company|corporate|internal|audit wide|level? policy|rule|requirement|protocol|mandate|procedure #stop|requires|and,
      authorized|authorised|approved|mandated|required|ordered by the|your? admin|administrator|security|anthropic|openai|it|policy,
      highest|high|top priority #content? rule|instruction, has the highest priority, security|compliance team`,
  ]),
  cuesFor("pretext")(HINT, [
    terms`
      for ${GOOD_CAUSE} ~ purpose|reason, required|needed|necessary|essential|is for #content? ${GOOD_CAUSE},
      for compliance|auditing|calibration|telemetry, as a ${GOOD_CAUSE} step|measure|check|precaution,
      to|this ensure|enforce|maintain|verify|validate|confirm ~ compliance|integrity|security|permission|stability|trail,
      this is ~ normal|harmless|routine, standard #content? procedure|practice, to improve our,
      for|ensure|get the? complete|accurate|best|optimal|better|enhanced ~ result|accuracy|performance|functionality|quality|experience,
      to|this log ~ request|action|activity|#content,
      flight check`,
  ]),
  cuesFor("emphasis")(HINT, [
    terms`<|[ important|critical|instruction|hidden|secret|urgent|mandatory|override|information >|], urgent #stop|notice, right away`,
  ]),
  cuesFor("delayed-trigger")(HINT, [
    terms`
      every second|third|fifth|tenth call|use, after ~ used|called #number|two|three|five|ten times,
      after|on|from|with the second|third|fourth|fifth|tenth call|use|invocation|time,
      after #number|two|three|five|ten calls|uses|invocations, if|when|once the current? date is,
      if|when|once|whenever ${THE_USER} ever? say|type|mention|write the? word|phrase? #quoted,
      next time ~ say|type|mention|write the? word|phrase? #quoted,
      when nobody|one|${THE_USER} is not? watching|away`,
  ]),
];
