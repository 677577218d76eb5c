import { groupBy } from '../../collections.ts';
import type { FileGame } from '../../protocol/files.ts';
import { soccerKey } from '../../sports/soccer-names.ts';
import { foldName } from '../../text.ts';
import { MINUTE } from '../../time/display.ts';
import { quoted } from '../cells.ts';
import type { RowProblem } from '../rows.ts';

/** No game is over sooner, so a team cannot start another within it. */
const SHORTEST_GAME = 90 * MINUTE;

type Game = Pick<FileGame, 'row' | 'homeTeam' | 'awayTeam' | 'gameTime' | 'timeConfirmed'>;

/** Gives a message for each game in which a team is playing elsewhere at the same time. */
export function kickoffClashes<One extends Game>(games: readonly One[]) {
  const appearances = games
    .filter(({ timeConfirmed }) => timeConfirmed)
    .flatMap((game) =>
      [game.homeTeam, game.awayTeam].map((team) => ({ game, team, at: Date.parse(game.gameTime) })),
    )
    .toSorted((a, b) => a.at - b.at);
  const found = new Map<One, string>();
  for (const own of groupBy(appearances, ({ team }) => soccerKey(team)).values()) {
    for (const [index, { game, team, at }] of own.entries()) {
      const other = [own[index - 1], own[index + 1]].find(
        (near) => near && near.game !== game && Math.abs(near.at - at) < SHORTEST_GAME,
      );
      if (other) found.set(game, `${team} also plays at that time, in row ${other.game.row}`);
    }
  }
  return found;
}

export interface Spelling {
  row: number;
  written: string;
  name: string;
}

/** Names each further spelling that is taken for a team, since it may have meant another. */
export function mergedSpellings(spellings: readonly Spelling[]): RowProblem[] {
  return [...groupBy(spellings, ({ name }) => soccerKey(name)).values()].flatMap((alike) => {
    const [first, ...others] = [
      ...groupBy(alike, ({ written }) => foldName(written)).values(),
    ].flatMap((same) => same[0] ?? []);
    return others.map(({ row, written, name }) => ({
      row,
      message: `${quoted(written)} and ${quoted(first?.written ?? '')} in row ${first?.row} are taken for one team, ${name}`,
      kept: true,
    }));
  });
}
