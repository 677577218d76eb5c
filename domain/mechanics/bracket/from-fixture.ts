import type { Fixture, Replaceable } from '../../fixtures/fixture.ts';
import { outcomeName } from '../../pools/games.ts';
import { foldName } from '../../text.ts';
import { sidesOf, type Bracket, type Calls } from './tree.ts';

/** `Michigan St` and `Michigan State` share a key, as do `St John's` and `St. John's`. */
const schoolKey = (name: string) =>
  foldName(name)
    .normalize('NFD')
    .replace(/\b(?:state|saint)\b/g, 'st')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A fixture gives a result only to a game that has both its teams, once they have settled it. */
export function bracketResultFrom(
  bracket: Bracket,
  results: Calls,
  fixture: Fixture,
  replaceable: Replaceable,
) {
  const lineOf = (team: string) =>
    bracket.lineOf(team) ??
    bracket.lines.find(({ names }) => names.some((name) => schoolKey(name) === schoolKey(team)));
  const { outcome, seriesWon, homeTeam, awayTeam } = fixture;
  const { lengths } = bracket.format;
  const won =
    lengths.length > 0
      ? seriesWon && lengths.includes(seriesWon.games) && seriesWon
      : outcome && { winner: outcomeName(fixture, outcome), games: null };
  const [home, away] = [lineOf(homeTeam), lineOf(awayTeam)];
  const winner = won && lineOf(won.winner);
  // Two teams of one line are a play-in, which is not scored.
  if (!won || !winner || !home || !away || home === away) return undefined;

  const game = bracket.games.find(
    (one) =>
      (!(one.id in results) || replaceable(one.id)) &&
      [home, away].every(({ label }) => sidesOf(one, results).includes(label)),
  );
  if (!game) return undefined;
  const bracketResults = { [game.id]: { team: winner.label, games: won.games } };
  return { body: { bracketResults }, subjects: [game.id] };
}
