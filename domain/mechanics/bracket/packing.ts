import type { Bracket, Calls } from './tree.ts';

// A packed bracket has a byte for each game, which holds the picked line and the series' length.
// Lines are numbered from 1, so that 0 is no pick. A format with lengths has only 16 lines.

export const lineNumbers = ({ lines }: Bracket) =>
  new Map(lines.map(({ label }, at) => [label, at + 1]));

export function packCalls(bracket: Bracket) {
  const numbers = lineNumbers(bracket);
  return (calls: Calls) =>
    new Uint8Array(
      bracket.games.map(({ id }) => {
        const call = calls[id];
        const line = call && numbers.get(call.team);
        return line ? line + (call.games ?? 0) * (numbers.size + 1) : 0;
      }),
    );
}

export const lineIn = (byte: number, { lines }: Bracket) => byte % (lines.length + 1);

/** It is 0 where no length was picked. */
export const lengthIn = (byte: number, { lines }: Bracket) => Math.floor(byte / (lines.length + 1));
