import { invalid } from '#domain/problem.ts';
import { formatNumber } from '#domain/text.ts';
import type { ByteBudget, Holding } from '../byte-budget.ts';

/** Roughly what a parsed value costs: `{}` is two bytes on the wire, and far more in memory. */
const VALUE_BYTES = 64;
/** Far more than any route accepts in a megabyte. */
const MAX_VALUES = 200_000;

/** It stops counting once past the limit. */
function countValues(json: object) {
  const unopened: unknown[] = [json];
  let count = 0;
  while (unopened.length > 0 && count <= MAX_VALUES) {
    const next = unopened.pop();
    if (typeof next !== 'object' || next === null) continue;
    const values: unknown[] = Array.isArray(next) ? next : Object.values(next);
    count += values.length;
    for (const value of values) unopened.push(value);
  }
  return count;
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Parses a body, and adds the memory that it now takes to its holding. */
export function parseJsonBody(text: string, budget: ByteBudget, holding: Holding): object {
  const json = text === '' ? {} : parseOrNull(text);
  if (typeof json !== 'object' || json === null)
    throw invalid('body', 'The body is not a valid JSON object');
  const values = countValues(json);
  if (values > MAX_VALUES)
    throw invalid('body', `The body holds more than ${formatNumber(MAX_VALUES)} values`);
  const noRoom = budget.reserve(holding, holding.bytes + values * VALUE_BYTES);
  if (noRoom) throw noRoom;
  return json;
}
