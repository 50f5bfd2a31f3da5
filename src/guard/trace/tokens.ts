import type { RequestRecord } from "../../model/trace.ts";
import { countTokens } from "../../platform/tokens/count.ts";

const EXACT_CHARACTERS = 16_384;
const SAMPLES = 16;
const SAMPLE_CHARACTERS = 256;
const BYTES_PER_TOKEN = 4;

/** Sets the tokens of a record's arguments (0) or result (1). A skimmed message has only its size to go by. */
export function countInto(
  record: RequestRecord,
  half: 0 | 1,
  text: string,
  skimmedBytes: number | undefined,
): void {
  record.tokens[half] = skimmedBytes ? Math.ceil(skimmedBytes / BYTES_PER_TOKEN) : tokensIn(text);
  if (skimmedBytes || text.length > EXACT_CHARACTERS) record.estimated = true;
}

/** Exact for a short text. A long one is counted from even samples, so that traffic never waits long. */
function tokensIn(text: string): number {
  if (text.length <= EXACT_CHARACTERS) return countTokens(text);
  let tokens = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const start = Math.floor((text.length * sample) / SAMPLES);
    tokens += countTokens(text.slice(start, start + SAMPLE_CHARACTERS));
  }
  return Math.round((tokens * text.length) / (SAMPLES * SAMPLE_CHARACTERS));
}

/** Empty for a value that is absent, or nested too deeply to be written. */
export function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "";
  } catch {
    return "";
  }
}
