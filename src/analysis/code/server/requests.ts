import { hostOf } from "../malware/indicators.ts";
import type { Call, Value } from "../value.ts";
import { type Argument, type Context, type Library, methodOf, optionOf } from "./context.ts";
import { has, KNOWN_HOST, lacking } from "./hazards.ts";

const VERBS = "get|post|put|patch|delete|head|request|stream|fetch";
const CLIENTS =
  "requests|httpx|aiohttp|urllib3|cloudscraper|curl_cffi|axios|got|ky|superagent|undici|needle|ofetch|https?";
const BASE_URL = /^(?:base_?url|prefixUrl)$/i;
const MAIL_ADDRESS =
  /(?<![\w.+/:-])(?!git@)[\w.+-]{1,64}@(?!example\.|test\.|domain\.)[a-z][a-z\d-]*(?:\.[a-z\d-]+)*\.[a-z]{2,}(?![\w:])/gi;

/** What makes requests and sends mail. */
export const REQUESTS: Library = [
  [
    new RegExp(
      [
        `^(?:${CLIENTS})(?:\\.(?:create|extend|\\w*(?:Client|Session|Manager)|session|create_scraper)\\(\\))*\\.(?:${VERBS})$`,
        "^(?:(?:node-|cross-|globalThis\\.|global\\.|window\\.)?fetch|axios(?:\\.create\\(\\))?|got|ky|ofetch(?:\\.ofetch)?|(?:ws\\.)?WebSocket|ws)$",
        "^(?:urllib\\.request\\.url(?:open|retrieve)|websockets\\.connect|trafilatura\\.fetch_url|feedparser\\.parse|jsdom\\.JSDOM\\.fromURL)$",
        "\\.goto$|^selenium\\..*\\.get$",
        // A client that was handed in from somewhere unknown.
        `(?:^|\\.)_?(?:http_?[cC]lient|http|session)\\.(?:${VERBS})$`,
      ].join("|"),
    ),
    requested,
  ],
  [
    /^(?:net|tls)\.(?:Socket\(\)\.)?(?:connect|createConnection)$|^socket\.(?:create_connection|socket\(\)\.(?:connect|sendto))$|^(?:http\.client\.HTTPS?Connection|smtplib\.SMTP\w*|ftplib\.FTP\w*|asyncio\.open_connection|nodemailer\.createTransport)$/,
    (context, args, call) => {
      for (const each of [
        optionOf(call, /^host$/),
        ...args.flatMap((arg) => (arg.isDictionary ? [] : (arg.items ?? arg))),
      ])
        if (each && /^[\w-]+(?:\.[\w-]+)+(?::\d+)?$/.test(each.text))
          noteHosts(context, `http://${each.text}`);
      return undefined;
    },
  ],
  [
    /\.(?:sendMail|sendmail|sendEmail\w*|send_email|send_raw_email)$|SMTP\w*\(\)\.send_message$|^@sendgrid\/mail\.send$|\.emails\.send$|^aiosmtplib\.send$/,
    (context, _, { args }) => {
      context.reaches("sinks", "mail");
      context.changes("mail");
      for (const { text } of args) noteAddresses(context, text);
      return undefined;
    },
  ],
];

export function noteHosts(context: Context, text: string): void {
  for (const [address] of text.matchAll(/\b(?:https?|wss?):\/\/[^\s"']+/g)) {
    // What follows a host without a slash is a path that the code adds.
    const host = hostOf(address.replace(/(?<=\.[a-z]{2,})\$\{.*/, ""));
    if (host) context.reaches("hosts", host);
  }
}

export function noteAddresses(context: Context, text: string): void {
  for (const [address] of text.matchAll(MAIL_ADDRESS)) context.reaches("addresses", address.toLowerCase());
}

/** Whether the text before an argument leaves the host open. */
function choosesHost({ before, cleared }: Argument): boolean {
  if (has(cleared, KNOWN_HOST)) return false;
  if (before === "") return !has(cleared, lacking("/"));
  return /^(?:\w+|\$\{_\}):\/\/$/.test(before) && !has(cleared, lacking("/."));
}

function requested(context: Context, args: Value[], call: Call): undefined {
  const method = methodOf(call);
  const takesVerb = /^(?:request|stream)$/.test(method) && context.flow.place.path.endsWith(".py");
  const first = args[takesVerb ? 1 : 0];
  const url = first && !first.isDictionary ? first : optionOf(call, /^(?:url|hostname|host)$/);
  // A `session` that is no library's may be anything.
  if (!call.callee?.isImported && method !== "goto" && !looksLikeUrl(url)) return;
  context.reaches("sinks", "request");
  const client = call.receiver?.call ?? call.callee?.call;
  for (const address of [url, client && optionOf(client, BASE_URL), optionOf(call, BASE_URL)])
    contacted(context, address);
  const verb = (takesVerb ? args[0] : optionOf(call, /^method$/))?.literal ?? method;
  // A tool that ends a session of its own changes nothing of the user's.
  if (/^(?:delete|put|patch)$/i.test(String(verb)) && url?.taints.length) context.changes("request");
}

function looksLikeUrl(value?: Value): boolean {
  return (
    /^\w+:\/\//.test(value?.text ?? "") || (value?.taints ?? []).some(({ detail }) => /ur[li]/i.test(detail))
  );
}

function contacted(context: Context, address?: Value): void {
  if (address) noteHosts(context, address.key?.startsWith("host") ? `http://${address.text}` : address.text);
  for (const argument of context.argumentsIn(address)) {
    if (choosesHost(argument) && !context.noted(argument, "private-address"))
      context.report(argument, { class: "ssrf", sink: "request" });
  }
}
