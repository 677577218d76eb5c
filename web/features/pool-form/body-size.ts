import { invalid } from '#domain/problem.ts';
import { MAX_GAMES } from '#domain/protocol/pool-input.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import type { GameValues } from './values.ts';

const MAX_BODY_BYTES = 1024 * 1024;
/** Everything in the form besides its games fits in this many bytes. */
const TERMS_BYTES = 4096;
/** An edit sends a game's two times with seconds and a zone, and must fit as well. */
const EDIT_BYTES_PER_GAME = 16;

const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;

export function tooManyGames(games: readonly GameValues[]): string | undefined {
  const bytes = bytesOf(games) + games.length * EDIT_BYTES_PER_GAME;
  const share = (MAX_BODY_BYTES - TERMS_BYTES) / bytes;
  if (share >= 1 && games.length <= MAX_GAMES) return undefined;
  const room = Math.min(MAX_GAMES, Math.floor((games.length * share) / 10) * 10);
  return `${countOf(games.length, 'game')} are too many to save: there is room for about ${formatNumber(room)} like these`;
}

/** The server would refuse it too, but could not say that the games are the cause. */
export function checkBodySize(body: object, games: readonly GameValues[]) {
  if (bytesOf(body) <= MAX_BODY_BYTES) return;
  const reason = tooManyGames(games) ?? 'The pool is too large to save';
  throw invalid('games', `${reason}. Remove some games and save again`);
}
