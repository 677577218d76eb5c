import { useState } from 'react';
import { sum } from '#domain/collections.ts';
import {
  canFill,
  teamGameFinder,
  PLACE_IDS,
  type LineupPickView,
  type Place,
  type Player,
} from '#domain/mechanics/lineup/players.ts';
import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import { countingGames } from '#domain/pools/games.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { formatTime } from '#domain/time/display.ts';
import { NoGames } from '#web/features/picks/NoGames.tsx';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { useWeek } from '#web/features/picks/use-week.ts';
import { WeekPicker } from '#web/features/picks/WeekPicker.tsx';
import { useLocks } from '#web/live/clock.ts';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';
import { fantasyPoints } from './Breakdown.tsx';
import { opponentOf, PlaceRow } from './PlaceRow.tsx';
import { PlayerChooser } from './PlayerChooser.tsx';
import { usePlayers, useStatistics } from './use-players.ts';

interface LineupProps {
  state: PoolState;
  picks: LineupPickView[];
  players: Map<string, Player>;
}

const calledOff = ({ status, locksAt, pickDeadline, gameTime }: GameView) =>
  status === 'void' && locksAt !== null && locksAt < pickDeadline && locksAt < gameTime;

function Lineup({ state, picks, players }: LineupProps) {
  const { pool } = state;
  const games = countingGames(pool, state.games);
  const gameOfTeam = teamGameFinder(games);
  const isLocked = useLocks(
    pool,
    games.map(({ locksAt }) => locksAt),
  );
  const isOpen = (game: GameView | undefined) =>
    Boolean(game?.locksAt) && !isLocked(game?.locksAt ?? null) && !isEnded(pool.status);
  const picker = useWeek(games, isOpen);
  const { statistics, playedIn } = useStatistics(state, picker.week);
  const draft = useDraft<Player | null>();
  const [choosing, setChoosing] = useState<Place>();
  const lastWeek = picker.weeks[picker.weeks.indexOf(picker.week) - 1] ?? '';
  const { statistics: lastLines } = useStatistics(state, choosing ? lastWeek : '');
  const { busy, run } = useAction('Error', 'Failed to submit picks. Please try again.');

  const places = picker.weeks.flatMap((week) => {
    const weekOpen = games.some((game) => game.week === week && isOpen(game));
    return PLACE_IDS.map((place) => {
      const held = picks.find((pick) => pick.week === week && pick.place === place);
      const heldGame = games.find(({ id }) => id === held?.slot);
      const free = weekOpen && (!heldGame || !isLocked(heldGame.locksAt) || calledOff(heldGame));
      const typed = free ? draft.get(`${week} ${place}`) : undefined;
      const unsaved = typed !== undefined && typed?.id !== held?.playerId;
      const player = unsaved ? (typed ?? undefined) : held && players.get(held.playerId);
      const game = unsaved ? player && gameOfTeam(week, player.team) : heldGame;
      return { week, place, player, game, free, unsaved };
    });
  });
  const shown = places.filter(({ week }) => week === picker.week);
  const changes = places.filter(({ unsaved }) => unsaved);
  const liveLine = ({ id }: Player, game?: GameView) =>
    state.live.scores.find((score) => score.id === game?.id)?.statistics?.[id];
  const lineOf = ({ player, game }: (typeof places)[number]) =>
    player && game?.status !== 'void'
      ? (statistics[player.id] ?? liveLine(player, game))
      : undefined;
  const set = (place: Place, player: Player | null) => draft.set(`${picker.week} ${place}`, player);

  function whyNot(player: Player) {
    const used = places.find((one) => one.player?.id === player.id);
    if (used) return used.week === picker.week ? `Your ${used.place}` : `Used in ${used.week}`;
    const game = gameOfTeam(picker.week, player.team);
    if (!game) return 'No game this week';
    if (isOpen(game) && player.id in playedIn) return 'Has played this week';
    return isOpen(game)
      ? undefined
      : game.locksAt && game.status !== 'void'
        ? 'Locked'
        : 'Game is off';
  }

  function about(player: Player) {
    const game = gameOfTeam(picker.week, player.team);
    const line = lastLines[player.id];
    const form = line ? ` · ${fantasyPoints(pointsOf(line, pool))} in ${lastWeek}` : '';
    return (
      game?.locksAt && `${opponentOf(player, game)} · locks ${formatTime(game.locksAt)}${form}`
    );
  }

  async function submit() {
    const sent = changes.map(({ week, place, player }) => ({
      week,
      place,
      playerId: player?.id ?? null,
    }));
    await submitSheet(pool.id, { picks: sent }, ['place', 'places']);
    draft.clear();
  }

  return (
    <Card title="Your Lineup" aside={<WeekPicker {...picker} />}>
      <ul className="divide-y">
        {shown.map((one) => (
          <PlaceRow
            key={one.place}
            {...one}
            pool={pool}
            line={lineOf(one)}
            locked={isLocked(one.game?.locksAt ?? null)}
            edit={
              one.free
                ? { choose: () => setChoosing(one.place), clear: () => set(one.place, null) }
                : undefined
            }
          />
        ))}
        <li className="flex justify-between pt-3 font-bold">
          {picker.week} total{' '}
          <span>{fantasyPoints(sum(shown.map((one) => pointsOf(lineOf(one), pool))))}</span>
        </li>
      </ul>
      {choosing && (
        <PlayerChooser
          title={`Choose your ${choosing}`}
          description={
            picker.weeks.length > 1
              ? `For ${picker.week}. Each player can be used once.`
              : `For ${picker.week}.`
          }
          players={[...players.values()].filter(
            ({ active, position }) => active && canFill(choosing, position),
          )}
          about={about}
          whyNot={whyNot}
          merit={({ id }) => pointsOf(lastLines[id], pool)}
          onChoose={(player) => {
            set(choosing, player);
            setChoosing(undefined);
          }}
          onClose={() => setChoosing(undefined)}
        />
      )}
      {games.some(isOpen) && (
        <SubmitBar
          label="Submit Lineup"
          unsaved={changes.length}
          summary={`${shown.filter(({ player }) => player).length} of ${shown.length} saved`}
          busy={busy}
          onSubmit={() => run(submit)}
        />
      )}
    </Card>
  );
}

export default function PickPanel({ state }: { state: PoolState }) {
  const sheet = useSheet<LineupPickView>(state.pool.id);
  const players = usePlayers(state);
  const hasGames = countingGames(state.pool, state.games).length > 0;
  if (hasGames && sheet.data && players.data)
    return <Lineup state={state} picks={sheet.data.picks} players={players.data} />;
  return (
    <Card title="Your Lineup">
      {hasGames ? (
        <Awaiting load={sheet.data ? players : sheet}>Loading picks...</Awaiting>
      ) : (
        <NoGames />
      )}
    </Card>
  );
}
