import { isObject, listOf, objectOf } from "../../../model/json.ts";
import { type Failure, type Found, foundValue } from "../../../model/registry.ts";
import { type AdvisoryQuery, keyOf, narrowed, type Records } from "../advisories.ts";
import type { Client } from "../http/client.ts";
import { MAX_PAGES } from "../http/client.ts";
import { failure, found, required } from "../http/service.ts";
import { osv } from "../services.ts";
import { chunked } from "./batches.ts";
import { stringOf } from "./fields.ts";
import { type OsvRecord, readOsvRecord, withCvssSeverity } from "./osv-record.ts";

const QUERIES_PER_BATCH = 1_000;

interface Result {
  records: OsvRecord[];
  pageToken?: string;
}

interface Pending extends Result {
  query: AdvisoryQuery;
}

/** The advisories of each query, in order. */
export function osvAdvisories(client: Client, queries: AdvisoryQuery[]): Promise<Records[]> {
  return client.askBatch(osv(), queries.map(keyOf), async () => {
    const batches = chunked(queries, QUERIES_PER_BATCH).map((batch) => askBatch(client, batch));
    return (await Promise.all(batches)).flat();
  });
}

async function askBatch(client: Client, queries: AdvisoryQuery[]): Promise<Records[]> {
  // One query gets whole records in one round trip; a batch gets only their ids.
  const isSingle = queries.length === 1;
  const all: Pending[] = queries.map((query) => ({ query, records: [] }));
  let pending = all;
  for (let page = 0; pending.length > 0; page++) {
    const results =
      page < MAX_PAGES
        ? await askPage(client, pending, isSingle)
        : failure(osv(), "sent a list without an end");
    if (results.status === "failed") return queries.map(() => results);
    for (const [index, each] of pending.entries()) {
      each.records.push(...(results.value[index]?.records ?? []));
      each.pageToken = results.value[index]?.pageToken;
    }
    pending = pending.filter(({ pageToken }) => pageToken);
  }
  return Promise.all(
    all.map(async ({ query, records }) => {
      const whole = isSingle ? records : await Promise.all(records.map((each) => wholeRecord(client, each)));
      const current = await Promise.all(whole.filter(({ withdrawn }) => !withdrawn).map(withCvssSeverity));
      return found(current.map((record) => narrowed(record, query)));
    }),
  );
}

async function askPage(
  client: Client,
  pending: Pending[],
  isSingle: boolean,
): Promise<Found<Result[]> | Failure> {
  const service = osv();
  const queries = pending.map(({ query: { ecosystem, name, version }, pageToken }) => ({
    package: { ecosystem: ecosystem === "pypi" ? "PyPI" : "npm", name },
    version,
    page_token: pageToken,
  }));
  const answer = await client.ask({
    service,
    path: isSingle ? "/v1/query" : "/v1/querybatch",
    body: isSingle ? queries[0] : { queries },
    read(document) {
      const results = (isSingle ? [document] : listOf(objectOf(document).results)).map(readResult);
      return results.length === queries.length && results.every((each) => each !== undefined)
        ? results
        : undefined;
    },
  });
  return required(service, answer);
}

/** `{}` means no advisories, so anything else without a list must not pass for that. */
function readResult(document: unknown): Result | undefined {
  if (!isObject(document)) return undefined;
  const { vulns, next_page_token: pageToken, ...others } = document;
  if (!Array.isArray(vulns) && (vulns !== undefined || Object.keys(others).length > 0)) return undefined;
  const records = listOf(vulns).map(readOsvRecord);
  return records.every((each) => each !== undefined)
    ? { records, pageToken: stringOf(pageToken) }
    : undefined;
}

/** Where the details cannot be had, the advisory still stands, with an unknown severity. */
async function wholeRecord(client: Client, stub: OsvRecord): Promise<OsvRecord> {
  const path = `/v1/vulns/${encodeURIComponent(stub.id)}`;
  return (
    foundValue(await client.ask({ service: osv(), path, read: readOsvRecord })) ?? {
      ...stub,
      detailsMissing: true,
    }
  );
}
