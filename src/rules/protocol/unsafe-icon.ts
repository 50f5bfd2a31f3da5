import { definitionsOf } from "../../analysis/injection/fields.ts";
import { asText, listOf, objectOf } from "../../model/json.ts";
import { compareSeverity, type Severity } from "../../model/severity.ts";
import { isPrivateInTransit } from "../../platform/addresses.ts";
import { shortened } from "../../platform/text/phrases.ts";
import type { Hit, Rule } from "../rule.ts";

const SCRIPT_SCHEMES = ["javascript:", "vbscript:"];
const SCRIPT_IN_MARKUP = /<(?:\w+:)?script\b|[\s"'/]on[a-z]{3,30}\s*=|javascript:/i;

export const rule: Rule = {
  id: "unsafe-icon",
  category: "protocol",
  severity: "high",
  title: "An icon is a script, or has an address that clients must reject",
  why: "A client that shows it unchecked runs the server's script in its own window, or opens a local file or another program.",
  fix: "Ask the server's author for an image at an https or data: address.",
  details:
    "Reads the icons of the server, its card, tools, prompts and resources, and fetches none. A `javascript:` address, or a `data:` SVG or page with a script, is high. `file:` and other schemes are medium. Plain http, a relative address and data that is not an image are low.",
  cwe: [79],

  *server({ surface, session, declared }) {
    for (const { subject, content } of surface ? definitionsOf(surface, declared.name) : []) {
      const hit = worstOf(subject.kind === "server" ? content.serverInfo : content, "icons");
      if (hit) yield { subject, ...hit };
    }
    const inCard = worstOf(session?.card, "card.icons");
    if (inCard) yield inCard;
  },
};

function worstOf(holder: unknown, field: string): Hit | undefined {
  const hits = listOf(objectOf(holder).icons).flatMap((icon, index) => {
    const src = asText(objectOf(icon).src);
    const [severity, fault] = faultOf(src) ?? [];
    const message = `An icon ${fault}.`;
    return severity
      ? { severity, message, field: `${field}[${index}].src`, evidence: shortened(src, 200) }
      : [];
  });
  return hits.sort((a, b) => compareSeverity(a.severity, b.severity))[0];
}

function faultOf(src: string): [Severity, string] | undefined {
  const url = URL.parse(src);
  if (!url) return ["low", "has no absolute address"];
  if (SCRIPT_SCHEMES.includes(url.protocol)) return ["high", "is a script"];
  if (url.protocol === "data:") return faultOfData(url.href);
  if (isPrivateInTransit(url)) return undefined;
  return url.protocol === "http:"
    ? ["low", "comes over plain http"]
    : ["medium", "is neither https nor data"];
}

function faultOfData(href: string): [Severity, string] | undefined {
  const type = href.slice("data:".length, href.indexOf(",")).trim().toLowerCase();
  const body = href
    .slice(href.indexOf(",") + 1)
    .replace(/%([\da-f]{2})/gi, (_escape, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const text = type.endsWith("base64") ? Buffer.from(body, "base64").toString() : body;
  if (/svg|html|xml/.test(type) && SCRIPT_IN_MARKUP.test(text)) return ["high", "holds a script"];
  return type.startsWith("image/") ? undefined : ["low", "is no image"];
}
