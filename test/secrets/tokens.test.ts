import { describe, expect, it } from "vitest";
import { TOKEN_SHAPES } from "../../src/secrets/shapes.ts";
import { findTokens } from "../../src/secrets/tokens.ts";
import { isExample } from "../../src/secrets/values.ts";
import { HEX, LETTERS, noise } from "../support/fake-secrets.ts";

const DIGITS = "0123456789";
const ALPHABETS = {
  n: LETTERS + DIGITS,
  h: HEX,
  d: DIGITS,
  l: LETTERS.slice(26) + DIGITS,
  u: LETTERS.slice(0, 26) + DIGITS,
};

/** Each format as its issuer writes it. `{n36}` is 36 generated characters of the alphabet `n`. */
const FORMATS = `
  1password ops_eyJ{n250}  1password-key A3-{u6}-{u11}-{u5}-{u5}-{u5}  adobe p8e-{n32}  age AGE-SECRET-KEY-1{u58}
  airtable pat{n14}.{h64}  alibaba LTAI{n20}  anthropic sk-ant-api03-{n93}AA  apify apify_api_{n36}
  artifactory AKCp{n69}  atlassian ATATT3{n186}  authress sc_{l12}.{l5}.acc_{l12}.{n64}  aws AKIA{u16}
  azure {n3}8Q~{n34}  bedrock ABSK{n128}  bedrock-session bedrock-api-key-{n200}  brave BSA{n28}
  brevo xkeysib-{h64}-{n16}  browserbase bb_live_{n27}  buildkite bkua_{h40}  cerebras csk-{l48}
  circleci CCIPAT_{n22}_{h40}  clickhouse 4b1d{n38}  clojars CLOJARS_{h60}  cloudflare-origin v1.0-{h24}-{h146}
  context7 ctx7sk-{h8}-{h4}-{h4}-{h4}-{h12}  databricks dapi{h32}  defined dnkey-{u26}-{u52}
  digitalocean dop_v1_{h64}  discord-webhook discord.com/api/webhooks/{d18}/{n68}  docker dckr_pat_{n27}
  doppler dp.pt.{n43}  duffel duffel_live_{n43}  dynatrace dt0c01.{u24}.{u64}  e2b e2b_{h40}  easypost EZAK{n54}
  elevenlabs sk_{h48}  facebook EAAM{n180}  facebook-app {d15}|{n27}  figma figd_{n40}  firecrawl fc-{h32}
  fireworks fw_{n24}  flutterwave FLWSECK_TEST-{h32}-X  fly fm2_{n120}  frame-io fio-u-{n64}  github ghp_{n36}
  github-fine-grained github_pat_{n22}_{n59}  gitlab glagent-{n50}  gitlab-runner GR1348941{n20}
  gitlab-session _gitlab_session={h32}  google AIza{n35}  google-access ya29.{n120}  google-oauth GOCSPX-{n28}
  grafana glsa_{n32}_{h8}  grafana-legacy eyJrIjoi{n90}  groq gsk_{n52}  harness pat.{n22}.{h24}.{n20}
  heroku HRKU-AA{n58}  hubspot pat-na1-{h8}-{h4}-{h4}-{h4}-{h12}  hugging-face hf_{n34}  infracost ico-{n32}
  intra42 s-s4t2ud-{h64}  jina jina_{h32}{n28}  jwt-base64 ZXlK{n160}  langfuse sk-lf-{h8}-{h4}-{h4}-{h4}-{h12}
  langsmith lsv2_pt_{h32}_{h10}  linear lin_api_{n40}  llamacloud llx-{n48}  maxmind {n6}_{n29}_mmk  neon napi_{l64}
  netlify nfp_{n36}  new-relic NRAK-{u27}  notion ntn_{d11}{n35}  npm npm_{n36}  nvidia nvapi-{n64}
  octopus API-{u26}  openai sk-proj-{n156}  openrouter sk-or-v1-{h64}  openshift sha256~{n43}  perplexity pplx-{n48}
  pinecone pcsk_{n6}_{n63}  plaid access-production-{h8}-{h4}-{h4}-{h4}-{h12}  planetscale pscale_pw_{n43}
  posthog phx_{n47}  postman PMAK-{h24}-{h34}  prefect pnu_{n36}  pulumi pul-{h40}  pypi pypi-Ag{n150}
  readme rdme_{l70}  render rnd_{n28}  replicate r8_{n37}  resend re_{n8}_{n24}  rubygems rubygems_{h48}
  runpod rpa_{n46}  scalingo tk-us-{n48}  sendgrid SG.{n22}.{n43}  sentry sntryu_{h64}  settlemint sm_pat_{n16}
  shippo shippo_live_{h40}  shopify shpat_{h32}  sk sk-{n48}  slack xoxb-{d12}-{d12}-{n24}
  slack-webhook hooks.slack.com/services/T{u8}/B{u8}/{n24}  sonar squ_{h40}  sourcegraph sgp_{h16}_{h40}
  square sq0atp-{n22}  square-access EAAA{n60}  stripe sk_live_{n24}  stripe-webhook whsec_{n32}  supabase sbp_{h40}
  tailscale tskey-auth-{n17}-{n33}  tavily tvly-dev-{n32}  teams-webhook webhook.office.com/webhookb2/{h36}@{h36}/IncomingWebhook/{h32}/{h36}
  telegram {d10}:AA{n33}  terraform {n14}.atlasv1.{n67}  together tgp_v1_{n43}  twilio SK{h32}  typeform tfp_{n59}
  vault hvs.{n95}  vercel vcp_{n40}  voyage pa-{n43}  wandb wandb_v1_{n77}  xai xai-{n80}  yandex AQVN{n36}`
  .trim()
  .split(/\s{2,}/)
  .map((entry) => entry.split(" "));

const filled = (format, fill) =>
  format.replace(/\{(\w)(\d+)\}/g, (_, alphabet, length, at) =>
    fill(Number(length), ALPHABETS[alphabet], at + format),
  );

it("has one sample for each pattern", () => {
  expect(FORMATS.map(([id]) => id).sort()).toEqual(TOKEN_SHAPES.map(([id]) => id).sort());
});

describe.for(FORMATS)("%s", ([id, format]) => {
  const token = filled(format, noise);

  it("is found whole, also after an escape", () => {
    for (const before of ["", 'use "', "a\\n", "a%20"]) {
      expect(findTokens(`${before}${token}", then`)).toMatchObject([
        { pattern: id, start: before.length, end: before.length + token.length },
      ]);
    }
    expect(isExample(token)).toBe(false);
  });

  it("is not found cut short, filled with x or inside a word", () => {
    const short = filled(format, (length, ...rest) => noise(Math.min(length >> 2, 2), ...rest));
    const misses = [short, filled(format, (length) => "x".repeat(length)), `word${token}`];
    expect(misses.flatMap(findTokens).filter(({ pattern }) => pattern === id)).toEqual([]);
  });
});

it("takes no long name for a token", () => {
  expect(findTokens("pcsk_the_name_of_a_function_that_goes_on_and_on_for_many_words")).toEqual([]);
});
