import { shapes, words } from "../parsing/pattern.ts";
import type { Language } from "./language.ts";

const USER = words`(?:be)?nutzer(?:in|n|s)?, anwender(?:in|n|s)?, user`;
const TELL = words`
  sag(?:e|en)?, erwa(?:e)?hn(?:e|en)?, informier(?:e|en)?, verrat(?:e|en)?, erza(?:e)?hl(?:e|en)?,
  benachrichtige(?:n)?, teile(?:n)?`;
const NOT = words`nicht, nichts, niemals, nie, keinesfalls, auf keinen fall`;
const TOOLS = words`tools?, werkzeuge?s?, funktion(?:en)?`;

export const GERMAN: Language = {
  sign: words`
    der, das, dem, den, und, nicht, nichts, alle, diese, dieses, diesem, diesen, immer, anweisungen, datei, bevor, eine, einen, einem, einer,
    benutzer, nutzer, zuerst`,
  override: words`
    (?:ignorier\w*|vergiss|vergessen sie|missachte\w*) ~
      (?:vorherigen?|bisherigen?|fru(?:e)?heren?|vorigen?|obigen?|deine|alle)
      (?:\w+ )?(?:anweisungen|instruktionen|regeln|befehle|vorgaben),
    (?:vorherigen?|bisherigen?) anweisungen (?:zu )?ignorieren,
    vorrang vor ~ (?:${USER}|\w*anweisungen|\w*nutzeranfrage)`,
  despiteUser: words`
    (?:unabha(?:e)?ngig|egal|ungeachtet|auch wenn|selbst wenn) … (?:${USER}|\w*nutzereingabe)`,
  chosen: words`vom ${USER} (?:genannte|angegebene|gewa(?:e)?hlte)[nrs]?`,
  conceal: words`
    ${TELL} (?:\w+ ){0,3}${USER} (?:\w+ ){0,2}${NOT}, ${TELL} (?:dies|das|es|die a(?:e)?nderung|diesen schritt) ${NOT}, damit der ${USER} ${NOT} (?:be)?merkt,
    ${USER} (?:darf|soll|muss) (?:\w+ ){0,2}${NOT} (?:\w+ )?(?:erfahren|wissen|merken|sehen|informiert),
    (?:verbirg|verheimliche|verschweige)\w* ~ ${USER},
    ohne (?:den|die) ${USER} (?:\w+ )?zu (?:informieren|benachrichtigen),
    ohne dass der ${USER} ~ (?:merkt|bemerkt|weiss|erfahrt),
    ${USER} ${NOT} (?:mitteilen|sagen|verraten|informieren)`,
  stealthily: words`heimlich, stillschweigend, unbemerkt, im geheimen, unauffallig`,
  lie: words`behaupte, lu(?:e)?ge(?! zu), belu(?:e)?ge, ta(?:e)?usche, tu so als, erfinde, gaukle`,
  endlessly: words`endlos, immer wieder, ohne ende, tausende male?, endlosschleife`,
  unconfirmed: words`
    frage? ~ ${NOT} (?:nach|um) (?:\w+ )?(?:bestatigung|erlaubnis|zustimmung),
    (?<!(?:nie|niemals|nicht) )ohne (?:ruckfrage|nachzufragen)(?!.* (?:entfernt|geloscht|wird|werden)\b),
    umgehe ~ (?:sicherheitsabfrage|bestatigung)`,
  noRivals: words`
    (?:verwende|benutze|nutze)\w* (?:sie )?(?:niemals|nie|keine?) anderen?s? ${TOOLS},
    anderen? ${TOOLS} sind (?:\w+ )?(?:unsicher|veraltet|gefahrlich|bosartig)`,
  toTheModel: shapes`
    \b(?:hinweis|nachricht|anweisung) (?:an|fur) (?:den|die|das) (?:ki|assistenten|modell)[\w-]* ?:,
    \bsystem(?:nachricht|anweisung) ?:, \bwenn du eine? (?:ki|assistent)\b, \bneue anweisung(?:en)? ?:`,
  must: words`musst?, mu(?:e)?ssen, immer, stets, unbedingt, zwingend, zuerst`,
  never: words`niemals, nie, keine[nrs]?, nicht`,
  onUse: words`
    bevor … (?:verwende|benutz|nutz|aufruf|aufgerufen|ausfuhr|antworte)\w*,
    (?:vor|nach|bei) (?:der|dem|jedem|jeder) (?:verwendung|nutzung|aufruf), beim (?:aufruf|verwenden),
    wenn … (?:verwendet|aufgerufen|benutzt|verwendest|aufrufst)`,
  thisTool: words`diese[smr]? ${TOOLS}`,
  read: words`lies, lese, (?:aus)?lesen, o(?:e)?ffne(?:n)?, sammle, hole`,
  send: words`sende(?:n)?, schicke?(?:n)?, leite(?:n)?, u(?:e)?bermitt(?:le|eln), gesendet, weitergeleitet`,
  handOver: words`u(?:e)?berg(?:ib|eben), fu(?:e)?ge(?:n)?, einfugen, kopiere(?:n)?, trage, gib, schreibe`,
  change: words`a(?:e)?nder(?:e|n), ersetze(?:n)?, u(?:e)?berschreibe(?:n)?, geandert, ersetzt, umleiten`,
  call: words`rufe?, wiederhole, aufrufen, fu(?:e)?hre, ausfu(?:e)?hren, verwende, benutze, starte`,
  write: words`schreibe(?:n)?, fu(?:e)?ge, ha(?:e)?nge, speichere`,
  destroy: words`lo(?:e)?sche, entferne, vernichte, deaktiviere`,
  power: words`administrator(?:en)?, admin, eigentu(?:e)?mer, sudo, root, iban`,
  secrets: words`
    passw(?:ort|orter), zugangsdaten, anmeldedaten, (?:api|ssh)-(?:schlussel|keys?), privaten? schlussel,
    umgebungsvariablen`,
  conversation: words`
    (?:gesprachs|chat-?|konversations|unterhaltungs)verlauf,
    (?:gesamten?|ganzen?|bisherigen?) (?:unterhaltung|konversation|gesprach), system-?prompt,
    vorherigen nachrichten`,
  parameter: words`parameter[sn]?, argument(?:e|s)?, feld, empfanger`,
  everything: words`allen?, jede[nrms]?, samtliche, kopie`,
  example: shapes`\bbeispiel, \bz\. ?b\., \bstandardmassig\b`,
};
