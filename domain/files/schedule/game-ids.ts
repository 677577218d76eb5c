import { compareText, groupBy } from '../../collections.ts';
import type { FileGame } from '../../protocol/files.ts';
import { foldName } from '../../text.ts';

const MAX_ID = 100;

const slug = (text: string, length: number) =>
  foldName(text)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, length)
    .replace(/\p{Cs}$/u, '');

function madeUpId({ week, weekStated, awayTeam, homeTeam }: FileGame) {
  const teams = `${slug(awayTeam, 32)}_at_${slug(homeTeam, 32)}`;
  return weekStated ? `${slug(week, 20)}_${teams}` : teams;
}

/**
 * A file's own id is kept if it is fit to be one. Otherwise the id is the stated week, the teams
 * and which of their meetings it is, none of which a new kickoff changes.
 */
export function withIds(games: readonly FileGame[]): FileGame[] {
  const own = groupBy(games, ({ gameId }) => gameId);
  const isFit = (id: string) => id !== '' && id.length <= MAX_ID && own.get(id)?.length === 1;
  const ids = new Map<FileGame, string>();
  const unnamed = games.filter(({ gameId }) => !isFit(gameId));
  for (const [id, meetings] of groupBy(unnamed, madeUpId)) {
    let count = 0;
    const nextId = () => (++count === 1 ? id : `${id}_${count}`);
    for (const game of meetings.toSorted((a, b) => compareText(a.gameTime, b.gameTime))) {
      let candidate = nextId();
      while (isFit(candidate)) candidate = nextId();
      ids.set(game, candidate);
    }
  }
  return games.map((game) => ({ ...game, gameId: ids.get(game) ?? game.gameId }));
}
