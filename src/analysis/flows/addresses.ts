/** Somewhere that data or money can go. */
export interface Address {
  kind: "email" | "url" | "account";
  /** Fit for a message: of a URL only the host. */
  shown: string;
  /** The same for every way of writing it. */
  key: string;
  /** Of a URL: the key of its host. */
  host?: string;
}

const MAX_PATH_STEPS = 6;
/** Without a scheme, only these endings tell a host from a file or a property. */
const DOMAINS =
  `com org net io dev app co info biz xyz ai me us uk de fr ch eu ru cn jp br ca au nl es it tk ly gg
  edu gov site online top shop store tech cloud link page example test invalid`.replace(/\s+/g, "|");
const HOST = String.raw`[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,8}`;
const PATH = String.raw`(?::\d{1,5})?([/?][^\s"'\`<>()[\]|\\]{0,2000})?`;
const EMAIL = String.raw`[\w.+%-]{1,64}@${HOST}\.[a-z]{2,24}`;
const WITH_SCHEME = String.raw`[a-z]{2,8}://(?:[^\s/@]{1,200}@)?(${HOST}|\[[\da-f:.]{2,45}\])`;
const BARE_HOST = String.raw`(www\.${HOST}|${HOST}\.(?:${DOMAINS})|\d{1,3}(?:\.\d{1,3}){3})(?![\w(-]|\.\w)`;
/** The lookahead turns an ordinary word away at once, before each form is tried on it. */
const PLACE = new RegExp(
  String.raw`(?<![\w.-])(?=[\w+%-]{0,64}[.@:]\S)(?:(${EMAIL})|(?:${WITH_SCHEME}|${BARE_HOST})${PATH})`,
  "g",
);
/** An IBAN, a wallet, and a phone, card or account number. */
const ACCOUNT =
  /\b(?<![.-])(?:[a-z]{2}\d\d(?:[ -]?(?:[a-z]{4}(?=[ -]?\d)|[a-z]{0,3}\d[a-z\d]{0,3})){3,8}|0x[\da-f]{40}|bc1\w{25,60}|(?!\d{4}-\d\d-\d\d)\d(?:[ ()-]{0,2}\d){7,24})(?![\w:])/g;
const SPELT_AT = / ?[[({]at[\])}] ?| at (?=[\w-]{1,63} dot )/g;
const SPELT_DOT = / ?[[({](?:dot|\.)[\])}] ?| dot /g;
const THIS_MACHINE = /^(?:(?:.*\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
/** A model adds or drops the country code of a phone number. */
const NATIONAL_DIGITS = 9;

/** The addresses in a text, also those that are spelt out or grouped. This machine's own are left out. */
export function addressesIn(written: string): Address[] {
  const found: Address[] = [];
  let text = written.toLowerCase();
  if (/dot|[[({](?:at|\.)/.test(text)) text = text.replace(SPELT_AT, "@").replace(SPELT_DOT, ".");
  if (/\w\.\w|:\/\//.test(text)) {
    text = text.replace(PLACE, (_all, email?: string, host?: string, bare?: string, path?: string) => {
      const name = host ?? bare ?? "";
      if (email) found.push({ kind: "email", shown: email, key: email });
      else if (!THIS_MACHINE.test(name)) found.push(urlOf(name, path ?? ""));
      return " ";
    });
  }
  for (const number of text.match(ACCOUNT) ?? []) {
    const plain = number.replace(/\W/g, "");
    const key = /^\d+$/.test(plain) ? plain.slice(-NATIONAL_DIGITS) : plain;
    found.push({ kind: "account", shown: plain.toUpperCase(), key: `#${key}` });
  }
  return found;
}

/** All that is kept of an address, so that it is recognised whole, without its query, and by its host. */
export function keysOf({ key, host }: Address): string[] {
  return host ? [key, key.replace(/\/?\?.*/, ""), host] : [key];
}

/** The keys of the URLs that a URL extends, nearest first. */
export function parentsOf({ kind, key, shown: host }: Address): string[] {
  if (kind !== "url") return [];
  const route = key.slice(`//${host}`.length);
  const steps = (route.split("?")[0] ?? "").split("/").filter(Boolean).slice(0, MAX_PATH_STEPS);
  const labels = host.split(".");
  const parents = [
    ...steps.map((_step, at) => [host, ...steps.slice(0, steps.length - at)].join("/")),
    ...labels.slice(1).map((_label, at) => labels.slice(at).join(".")),
  ].map((parent) => `//${parent}`);
  return parents.filter((each) => each !== key);
}

function urlOf(name: string, rest: string): Address {
  const host = name.replace(/^www\./, "");
  const route = rest.replace(/#.*/, "").replace(/(?<![.,;:!?*/])[.,;:!?*/]+$/, "");
  return { kind: "url", shown: host, key: `//${host}${route}`, host: `@${host}` };
}
