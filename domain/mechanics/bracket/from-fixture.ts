import type { Fixture, Replaceable } from '../../fixtures/fixture.ts';
import { outcomeName, type Matchup } from '../../pools/games.ts';
import { foldName } from '../../text.ts';
import { sidesOf, type Bracket, type Call, type Calls } from './tree.ts';

/** `Michigan St` and `Michigan State` share a key, as do `St John's` and `St. John's`. */
const schoolKey = (name: string) =>
  foldName(name)
    .normalize('NFD')
    .replace(/\b(?:state|saint)\b/g, 'st')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A meeting is a real game, whether a fixture or a pool's own. */
export type Meeting = Matchup & Pick<Fixture, 'outcome'> & Partial<Pick<Fixture, 'seriesWon'>>;

/** Says which two lines met, and who won if they have settled it. */
export function readMeeting(bracket: Bracket, meeting: Meeting) {
  const lineOf = (team: string) =>
    bracket.lineOf(team) ??
    bracket.lines.find(({ names }) => names.some((name) => schoolKey(name) === schoolKey(team)));
  const { outcome, seriesWon, homeTeam, awayTeam } = meeting;
  const { lengths } = bracket.format;
  const [home, away] = [lineOf(homeTeam), lineOf(awayTeam)];
  // Two teams of one line are a play-in, which is not scored.
  if (!home || !away || home === away) return undefined;
  const won =
    lengths.length > 0
      ? seriesWon && lengths.includes(seriesWon.games) && seriesWon
      : outcome && { winner: outcomeName(meeting, outcome), games: null };
  const winner = won && lineOf(won.winner);
  const call: Call | undefined =
    won && winner ? { team: winner.label, games: won.games } : undefined;
  const isBetween = (sides: (string | undefined)[]) =>
    [home, away].every(({ label }) => sides.includes(label));
  return { call, isBetween };
}

/** A fixture gives a result only to a game that has both its teams, once they have settled it. */
export function bracketResultFrom(
  bracket: Bracket,
  results: Calls,
  fixture: Fixture,
  replaceable: Replaceable,
) {
  const met = readMeeting(bracket, fixture);
  const game = bracket.games.find(
    (one) => (!(one.id in results) || replaceable(one.id)) && met?.isBetween(sidesOf(one, results)),
  );
  if (!game || !met?.call) return undefined;
  return { body: { bracketResults: { [game.id]: met.call } }, subjects: [game.id] };
}
