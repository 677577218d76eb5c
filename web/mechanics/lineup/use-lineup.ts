import {
  PLACE_IDS,
  teamGameFinder,
  type LineupPickView,
  type Place,
  type Player,
} from '#domain/mechanics/lineup/players.ts';
import { countingGames } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { useTooLate } from '#web/features/picks/use-too-late.ts';
import { useWeek } from '#web/features/picks/use-week.ts';
import { takesPicks, useLocks } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useStatistics } from './use-players.ts';

export interface LineupSources {
  state: PoolState;
  picks: LineupPickView[];
  players: Map<string, Player>;
}

export type Lineup = ReturnType<typeof useLineup>;

const calledOff = ({ status, locksAt, pickDeadline, gameTime }: GameView) =>
  status === 'void' && locksAt !== null && locksAt < pickDeadline && locksAt < gameTime;

/** Every week's places, with what has been chosen laid over what is saved. */
export function useLineup({ state, picks, players }: LineupSources, saving: boolean) {
  const { pool } = state;
  const games = countingGames(pool, state.games);
  const gameOfTeam = teamGameFinder(games);
  const isLocked = useLocks(
    pool,
    games.map(({ locksAt }) => locksAt),
  );
  const isOpen = ({ locksAt }: GameView) => takesPicks(pool, locksAt, isLocked);
  const picker = useWeek(games, isOpen);
  const { statistics, playedIn } = useStatistics(state, picker.week);
  const isSaved = (key: string, player: Player | null) =>
    player?.id === picks.find(({ week, place }) => `${week} ${place}` === key)?.playerId;
  const draft = useDraft(`lineup ${state.me?.entryId}`, saving ? undefined : isSaved);

  function lineOf({ id }: Player, game: GameView | undefined) {
    if (game?.status === 'void') return undefined;
    const live = state.live.scores.find((score) => score.id === game?.id);
    return statistics[id] ?? live?.statistics?.[id];
  }

  const places = picker.weeks.flatMap((week) => {
    const weekOpen = games.some((game) => game.week === week && isOpen(game));
    return PLACE_IDS.map((place) => {
      const held = picks.find((pick) => pick.week === week && pick.place === place);
      const heldGame = held && games.find(({ id }) => id === held.slot);
      const free = weekOpen && (!heldGame || !isLocked(heldGame.locksAt) || calledOff(heldGame));
      const typed = free ? draft.get(`${week} ${place}`) : undefined;
      const unsaved = typed !== undefined && typed?.id !== held?.playerId;
      const listed = held && players.get(held.playerId);
      const asPicked = listed && { ...listed, team: held.team ?? listed.team };
      const player = unsaved ? (typed ?? undefined) : asPicked;
      const game = unsaved ? player && gameOfTeam(week, player.team) : heldGame;
      const line = player && week === picker.week ? lineOf(player, game) : undefined;
      const locked = isLocked(game?.locksAt ?? null);
      return { week, place, player, game, line, locked, free, unsaved };
    });
  });

  const late = places.flatMap(({ week, place, free }) => {
    const key = `${week} ${place}`;
    const typed = draft.get(key);
    return !free && typed !== undefined && !isSaved(key, typed) ? key : [];
  });
  useTooLate(late, saving, () => draft.forget(late));

  const gameOf = ({ team }: Player) => gameOfTeam(picker.week, team);

  /** Why he cannot be chosen in the week on show, if he cannot. */
  function whyNot(player: Player) {
    const used = places.find((one) => one.player?.id === player.id);
    if (used) return used.week === picker.week ? `Your ${used.place}` : `Used in ${used.week}`;
    const game = gameOf(player);
    if (!game) return 'No game this week';
    if (isOpen(game)) return player.id in playedIn ? 'Has played this week' : undefined;
    return game.locksAt && game.status !== 'void' ? 'Locked' : 'Game is off';
  }

  async function submit() {
    const sent = places.flatMap(({ week, place, player, unsaved }) =>
      unsaved ? { week, place, playerId: player?.id ?? null } : [],
    );
    await submitSheet(pool.id, { picks: sent }, ['place', 'places']);
    draft.clear();
  }

  const set = (place: Place, player: Player | null) => draft.set(`${picker.week} ${place}`, player);
  return { picker, places, anyOpen: games.some(isOpen), gameOf, whyNot, set, submit };
}
