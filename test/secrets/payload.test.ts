import { expect, it } from "vitest";
import { payloadOf } from "../../src/guard/trace/payload.ts";
import { createRedactor } from "../../src/secrets/redactor.ts";

const stored = (value) => payloadOf(value, 16_384, createRedactor());

it.for([
  '{"password":83920174}',
  '{"password":4821}',
  '{"api_key":83920174}',
  '{"passwords":["SECRET"]}',
  '{"tokens":[["SECRET"]]}',
  '{"password":{"value":"SECRET","type":"text"}}',
  '{"password":{"new":{"first":"SECRET"}}}',
  '{"secrets":{"stripe":"SECRET"}}',
  '{"properties":{"password":{"value":"SECRET"}}}',
  '{"name":"DB_PASSWORD","value":"SECRET"}',
  '{"tags":[{"Value":"SECRET","Key":"api-token"}]}',
  '{"headers":[["Authorization","SECRET"]]}',
  '{"args":["--password","SECRET"]}',
  '{"argv":["redis-cli","-a","SECRET"]}',
  '{"command":"sqlcmd -P SECRET"}',
])("a trace hides the secret in %s", (json) => {
  expect(stored(JSON.parse(json.replace("SECRET", "tulips9")))).toEqual({
    value: JSON.parse(json.replace("SECRET", "[redacted]").replace(/\d{4,}/, '"[redacted]"')),
    redacted: true,
  });
});

it.for([
  '{"name":"region","value":"north9"}',
  '{"key":"SHOP-1234","max_tokens":128000,"tokens":{"input":1234567},"usage":{"tokens":1234567}}',
  '{"auth":{"tenant":"contoso"},"password":true}',
  '{"properties":{"password":{"type":"string","description":"Your login","pattern":"^.{8,}$"}}}',
  '{"required":["password","line2"],"args":["ls","-a","folder9"]}',
])("a trace keeps %s", (json) => {
  expect(stored(JSON.parse(json))).toEqual({ value: JSON.parse(json) });
});
