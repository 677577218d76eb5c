import {
  PLACE_IDS,
  teamGameFinder,
  type LineupPickView,
  type Place,
  type Player,
} from '#domain/mechanics/lineup/players.ts';
import { countingGames } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { SheetView } from '#domain/protocol/sheets.ts';
import { useSaver } from '#web/features/picks/use-saver.ts';
import { useWeek } from '#web/features/picks/use-week.ts';
import { takesPicks, useIsLocked } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useStatistics } from './use-players.ts';

export interface LineupSources {
  state: PoolState;
  sheet: SheetView<LineupPickView>;
  players: Map<string, Player>;
}

export type Lineup = ReturnType<typeof useLineup>;

const calledOff = ({ status, locksAt, pickDeadline, gameTime }: GameView) =>
  status === 'void' && locksAt !== null && locksAt < pickDeadline && locksAt < gameTime;

export function useLineup({ state, sheet, players }: LineupSources) {
  const { pool } = state;
  const games = countingGames(pool, state.games);
  const gameOfTeam = teamGameFinder(games);
  const isLocked = useIsLocked(pool, games);
  const isOpen = ({ locksAt }: GameView) => takesPicks(pool, locksAt, isLocked);
  const picker = useWeek(games, isOpen);
  const { statistics, playedIn } = useStatistics(state, picker.week);
  const saver = useSaver(state, sheet);

  function lineOf({ id }: Player, game: GameView | undefined) {
    if (game?.status === 'void') return undefined;
    const live = state.live.scores.find((score) => score.id === game?.id);
    return statistics[id] ?? live?.statistics?.[id];
  }

  const places = picker.weeks.flatMap((week) => {
    const weekOpen = games.some((game) => game.week === week && isOpen(game));
    return PLACE_IDS.map((place) => {
      const target = { where: { week, place }, name: `${week} ${place}` };
      const held = sheet.picks.find((pick) => pick.week === week && pick.place === place);
      const listed = players.get(saver.chosenAt<LineupPickView>(target)?.playerId ?? '');
      const isHeld = held !== undefined && held.playerId === listed?.id;
      const player = isHeld ? { ...listed, team: held.team ?? listed.team } : listed;
      const game = isHeld
        ? games.find(({ id }) => id === held.slot)
        : player && gameOfTeam(week, player.team);
      const line = player && week === picker.week ? lineOf(player, game) : undefined;
      const locked = isLocked(game?.locksAt ?? null);
      const changeable = weekOpen && (!game || !locked || calledOff(game));
      return { week, place, player, game, line, locked, changeable, state: saver.stateOf(target) };
    });
  });

  const gameOf = ({ team }: Player) => gameOfTeam(picker.week, team);

  function whyNot(player: Player) {
    const used = places.find((one) => one.player?.id === player.id);
    if (used) return used.week === picker.week ? `Your ${used.place}` : `Used in ${used.week}`;
    const game = gameOf(player);
    if (!game) return 'No game this week';
    if (isOpen(game)) return player.id in playedIn ? 'Has played this week' : undefined;
    return game.locksAt && game.status !== 'void' ? 'Locked' : 'Game is off';
  }

  function set(place: Place, player: Player | null) {
    const where = { week: picker.week, place };
    const name = `${player?.name ?? 'Nobody'} as ${picker.week} ${place}`;
    const choice = player && { playerId: player.id };
    saver.choose([{ where, name, choice, sent: { ...where, playerId: player?.id ?? null } }]);
  }

  return { saver, picker, places, anyOpen: games.some(isOpen), gameOf, whyNot, set };
}
