import { openPool, winners } from './pools.ts';

export const at = (time) => ({ gameTime: time, pickDeadline: time });

/** A pool with one entrant, and shorthand for editing its games as a form would: all at once. */
export async function poolToEdit(site, more) {
  const opened = await openPool(site, { entrants: 1, ...more });
  const { creator, path } = opened;
  const [player] = opened.players;
  const stored = async () => (await creator.get(`${path}/games`)).games;
  const save = async (change, editor = creator) =>
    editor.send('PUT', path, { games: change(await stored()) });

  return {
    ...opened,
    player,
    stored,
    save,
    change: (gameId, fields, editor) =>
      save((games) => games.map((g) => (g.gameId === gameId ? { ...g, ...fields } : g)), editor),
    add: (added, editor) => save((games) => [...games, added], editor),
    remove: (gameId, editor) => save((games) => games.filter((g) => g.gameId !== gameId), editor),
    game: async (gameId) => (await stored()).find((g) => g.gameId === gameId),
    pick: (byGame) => player.send('PUT', `${path}/sheet`, winners(byGame)),
    picks: async () => (await player.get(`${path}/sheet`)).picks.map(({ pick }) => pick).toSorted(),
    log: async () => (await creator.get(`${path}/log`)).log,
  };
}
