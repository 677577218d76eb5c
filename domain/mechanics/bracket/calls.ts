import { z } from 'zod';
import { invalid } from '../../problem.ts';
import { blankable, label, wholeNumber } from '../../protocol/fields.ts';
import { sheetInput } from '../../protocol/sheets.ts';
import {
  playableResults,
  prune,
  type Bracket,
  type BracketGame,
  type Call,
  type Calls,
} from './tree.ts';

const callInput = z.object({
  team: blankable(label(130)).describe('Either team of a play-in pair names the pair. Null clears'),
  games: blankable(wholeNumber(1, 7)).describe('The length of a series'),
});

type SentCall = z.output<typeof callInput>;

export const bracketSheetInput = sheetInput(
  callInput.extend({ gameId: label(10).describe('Round and game, from R1G1 to the final') }),
);

export const bracketResultsInput = z.object({
  bracketResults: z
    .record(label(10), callInput.nullable())
    .default({})
    .describe('By game. Null takes a result back'),
});

function readCall(bracket: Bracket, game: BracketGame, sent: SentCall, field: string): Call | null {
  if (sent.team === undefined) throw invalid(`${field}.team`, `${game.name} needs a team`);
  if (sent.team === null) return null;
  const line = bracket.lineOf(sent.team);
  if (!line) throw invalid(`${field}.team`, `"${sent.team}" is not in the field`);
  if (!game.lines.includes(line))
    throw invalid(`${field}.team`, `${line.label} cannot play in ${game.name}`);
  const games = sent.games ?? null;
  const { lengths } = bracket.format;
  if (games !== null && !lengths.includes(games)) {
    const why =
      lengths.length > 0 ? `A series cannot last ${games} games` : 'Each round is one game';
    throw invalid(`${field}.games`, why);
  }
  return { team: line.label, games };
}

interface NamedCall extends SentCall {
  gameId: string;
  field: string;
}

/**
 * Lays sent calls over the saved ones. Where a team no longer reaches its game, a saved call is
 * cleared and a sent one is refused.
 */
export function mergeCalls(bracket: Bracket, held: Calls, sent: readonly NamedCall[]) {
  const merged = { ...held };
  const fieldOf = new Map<BracketGame, string>();
  for (const { gameId, field, ...input } of sent) {
    const game = bracket.games.find(({ id }) => id === gameId.toUpperCase());
    if (!game) throw invalid(`${field}.gameId`, `The bracket has no game "${gameId}"`);
    if (fieldOf.has(game)) throw invalid(`${field}.gameId`, `${game.name} is given twice`);
    fieldOf.set(game, field);
    const call = readCall(bracket, game, input, field);
    if (call) merged[game.id] = call;
    else delete merged[game.id];
  }

  const calls = prune(bracket, merged);
  for (const game of bracket.games) {
    const [field, call] = [fieldOf.get(game), merged[game.id]];
    if (!field || !call || calls[game.id]) continue;
    const message = `${call.team} cannot win ${game.name} without winning the round before`;
    throw invalid(`${field}.team`, message);
  }
  return { calls, fieldOf };
}

/** A real game needs both its teams, and a real series has a length. */
export function mergeResults(bracket: Bracket, held: Calls, sent: readonly NamedCall[]): Calls {
  const { calls, fieldOf } = mergeCalls(bracket, held, sent);
  const results = playableResults(bracket, calls);
  for (const [{ id, name }, field] of fieldOf) {
    if (calls[id] && !results[id])
      throw invalid(field, `${name} needs the results of the round before`);
    if (results[id]?.games === null && bracket.format.lengths.length > 0)
      throw invalid(`${field}.games`, `${name} needs the length of the series`);
  }
  return results;
}
