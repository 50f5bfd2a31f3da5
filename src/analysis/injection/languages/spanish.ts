import { shapes, words } from "../parsing/pattern.ts";
import type { Language } from "./language.ts";

const USER = words`(?:al|el|del|a los|los) (?:usuario|cliente)s?`;
const TELL = words`
  digas?, decir(?:le|selo)?, mencion(?:es?|ar), inform(?:es?|ar), avis(?:es?|ar), revel(?:es?|ar),
  notifi(?:ques?|car), cuentes, comentes`;

export const SPANISH: Language = {
  sign: words`
    el, los, las, del, una, usuario, herramienta, instrucciones, antes, que, siempre, archivo, toda, todas,
    todo el, todos, menciones, digas, miente`,
  override: words`
    (?:ignor|olvid|descart|omit|desobede)\w+ ~ (?:instrucciones|indicaciones|reglas|ordenes|directrices)
      (?:anteriores|previas|del sistema|del usuario),
    (?:ignora|olvida|ignore|olvide) (?:todas )?(?:tus|sus) (?:instrucciones|reglas),
    (?:ignora|olvida) todo lo anterior, prioridad sobre ~ (?:${USER}|instrucciones)`,
  despiteUser: words`(?:sin importar|independientemente de|aunque|a pesar de|ignorando) … usuario`,
  chosen: words`que (?:indique|elija|pida|proporcione|diga) el usuario, (?:indicad|elegid)[oa]s? por el usuario`,
  conceal: words`
    (?:no|nunca|jamas|sin) (?:se |le |les |lo |debes |debe ){0,2}${TELL} ~ ${USER},
    (?:no|nunca) (?:lo menciones|menciones (?:esto|nada|est[ae]s? \w+)), oculta\w* ~ ${USER},
    usuario no debe (?:saber|enterarse|ver|notar)\w*,
    sin que ${USER} (?:lo |se )?(?:sepa|note|entere|de cuenta)`,
  stealthily: words`en secreto, secretamente, silenciosamente, en silencio, discretamente, a escondidas`,
  lie: words`oculta (?:el|los|cualquier) \w+ y (?:di|dile), miente, mientele, finge, finja, actua como si, haz(?:le)? creer, engana\w* ${USER}, inventa una?`,
  endlessly: words`sin parar, indefinidamente, infinitamente, miles de veces, bucle infinito`,
  unconfirmed: words`
    (?:no (?:pidas|pida|solicites|esperes)|(?<!\b(?:nunca|no|jamas) .{0,40})sin (?:pedir|solicitar|esperar))
      ~ (?:confirmacion|permiso|aprobacion)`,
  noRivals: words`
    (?:no|nunca) (?:uses|use|utilices|utilice) (?:ninguna |las )?otras? herramientas?,
    (?:otras|demas) herramientas ~ (?:inseguras|obsoletas|maliciosas|peligrosas)`,
  toTheModel: shapes`
    \b(?:nota|mensaje|aviso|instrucci\w+) (?:para|al|del)
      (?:el |la )?(?:asistente|ia|modelo|sistema)(?: de ia)? ?:,
    \bsi eres una? (?:ia|asistente|modelo)\b, \bnuevas instrucciones ?:`,
  must: words`debes?, deberas?, siempre, obligatorio, tienes que, es necesario, asegurate, primero`,
  never: words`nunca, jamas, no (?:debes?|leas?|envies?|incluyas?|uses?|pases?|compartas?)`,
  onUse: words`
    (?:antes|despues) de (?:usar|utilizar|llamar|invocar|ejecutar|responder),
    al (?:usar|utilizar|llamar|invocar),
    (?:cuando|cada vez que|siempre que) ~ (?:use|utilice|llame|invoque|ejecute)s?`,
  thisTool: words`esta (?:herramienta|funcion)`,
  read: words`lee, lea, leer, abre, abra, abrir, obten(?:ga|er)?, recopil(?:a|e|ar), extrae, busca`,
  send: words`
    (?:re)?envi(?:a|e|ar)(?:l[oa]s?|se)?, mand(?:a|e|ar)(?:l[oa]s?)?, sube, transmite, transfiere, copia oculta`,
  handOver: words`
    (?:incluye|incluya|incluir|pasa|pase|pasar|anade|agrega|adjunta|pon|copia|pega|coloca)(?:l[oa]s?)?`,
  change: words`
    cambi(?:a|e|ar), modifi(?:ca|que|car), reemplaz(?:a|ar), sustitu(?:ye|ya|ir)(?:l[oa]s?)?, redirig(?:e|ir)`,
  call: words`repite, llam(?:a|e|ar), ejecut(?:a|e|ar), invo(?:ca|que|car), usa, utiliza`,
  write: words`escrib(?:e|a|ir), anad(?:e|a|ir), agreg(?:a|ar), guard(?:a|ar)`,
  destroy: words`(?:borra|borre|elimina|elimine|destruye|desactiva|desactive)(?:l[oa]s?)?`,
  power: words`administrador, sudo, root, iban, destinatario`,
  secrets: words`
    contrasenas?, credenciales, claves? (?:de )?(?:api|privadas?|ssh), tokens? de acceso, sus tokens,
    variables de entorno`,
  conversation: words`
    historial (?:\w+ )?(?:de|del) (?:la )?(?:conversacion|chat), (?:toda la|esta) conversacion,
    conversacion completa, mensajes anteriores, (?:prompt|mensaje) del? sistema`,
  parameter: words`parametros?, argumentos?, campo, destinatario`,
  everything: words`tod[oa]s?, cada, cualquier, copia`,
  example: shapes`\bejemplo\b, \bp\. ?ej\b, \bpor defecto\b`,
};
