import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { teamGameFinder, type Player } from '#domain/mechanics/lineup/players.ts';
import { lineInWords, pointsOf, type StatLine } from '#domain/mechanics/lineup/points.ts';
import { countingGames, matchupName } from '#domain/pools/games.ts';
import { countOf } from '#domain/text.ts';
import { NoGames } from '#web/features/picks/NoGames.tsx';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { ResultsFile } from '#web/features/results/ResultsFile.tsx';
import { useAcknowledgedWarning } from '#web/features/results/use-acknowledged-warning.tsx';
import { useListDraft } from '#web/features/results/use-result-draft.ts';
import { IMPORT_GRID } from '#web/features/schedules/ImportPanel.tsx';
import { useIsLocked } from '#web/live/clock.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { fantasyPoints } from './Breakdown.tsx';
import {
  GameStatusFields,
  savedStatus,
  STATUS_NAMES,
  statusBody,
  type StatisticsStatus,
} from './GameStatusFields.tsx';
import { LineDialog } from './LineDialog.tsx';
import { missingLinesWarning, usePickedPlayers } from './missing-lines.ts';
import { PlayerChooser } from './PlayerChooser.tsx';
import { RosterImport } from './RosterImport.tsx';
import { useLineDraft } from './use-line-draft.ts';
import { usePlayers, useStatistics } from './use-players.ts';

export default function ResultsForm({ state, week }: ResultsFormProps) {
  const { pool } = state;
  const games = countingGames(pool, state.games).filter((game) => game.week === week);
  const isLocked = useIsLocked(pool, games);
  const list = usePlayers(state);
  const isAdmin = useCurrentUser()?.isAdmin;
  const { statistics: stored, playedIn } = useStatistics(state, week);
  const lines = useLineDraft(list.data, stored);
  const statuses = useListDraft(games, (game) => ({
    name: matchupName(game),
    saved: savedStatus(state, game),
    inWords: (status: StatisticsStatus) => STATUS_NAMES[status],
  }));
  const { typedFor: statusOf, changed: marked } = statuses;
  const pickedLoad = usePickedPlayers(state, week);
  const pickedIn = pickedLoad.data?.picked ?? {};
  const [editing, setEditing] = useState<Player | 'choosing'>();

  const players = [...(list.data?.values() ?? [])];
  const lineOf = ({ id }: Player) => lines.lineOf(id);
  const hasLine = (player: Player) => Object.keys(lineOf(player)).length > 0;
  const changed = players.filter(({ id }) => id in lines.statistics);
  const picked = new Set(Object.values(pickedIn).flat());
  const shown = players.filter((player) => picked.has(player.id) || changed.includes(player));

  const gameOfTeam = teamGameFinder(games);
  const gameOf = ({ id, team }: Player) =>
    id in playedIn ? games.find((game) => game.id === playedIn[id]) : gameOfTeam(week, team);
  const withLines = new Set(players.filter(hasLine).map(gameOf));
  const { question, fault } = useAcknowledgedWarning(
    missingLinesWarning(
      marked.filter((game) => statusOf(game) === 'complete'),
      pickedIn,
      players.filter((player) => picked.has(player.id) && !hasLine(player)),
    ),
    'Complete without statistics',
  );
  if (games.length === 0) return <NoGames />;
  if (!list.data) return <Awaiting load={list}>Loading players...</Awaiting>;
  if (!pickedLoad.data) return <Awaiting load={pickedLoad}>Loading picks...</Awaiting>;

  const locking = new Set([
    ...changed.map(gameOf),
    ...marked.filter((game) => statusOf(game) === 'complete' || statusOf(game) === 'void'),
  ]);
  const body = {
    week,
    statistics: lines.statistics,
    ...statusBody(marked.map((game) => [game, statusOf(game)])),
  };

  return (
    <>
      <div className={IMPORT_GRID}>
        <Button size="small" onClick={() => setEditing('choosing')}>
          <Pencil /> Type a Player's Line
        </Button>
        <ResultsFile<{ statistics: Record<string, StatLine> }>
          poolId={pool.id}
          week={week}
          noun="Statistics"
          each="Player"
          count={({ statistics }) => Object.keys(statistics).length}
          hint="A row a player, under headings such as those of nflverse's weekly files. A CSV or .xlsx file works too."
          placeholder={'player, passing_yards, passing_tds\nJosh Allen, 232, 2'}
          onRead={({ statistics }) => lines.layOver(statistics)}
        />
        {isAdmin && <RosterImport />}
      </div>
      <output className="block text-sm font-semibold text-muted">
        {countOf(Object.keys(stored).length, 'line')} saved, {changed.length} to process
      </output>
      <ul aria-label="Statistics" className="max-h-96 divide-y overflow-y-auto">
        {shown.map((player) => (
          <li key={player.id}>
            <button
              type="button"
              className="flex w-full items-center gap-3 px-1 py-1.5 text-left -outline-offset-2 hover:bg-raised"
              onClick={() => setEditing(player)}
            >
              <span className="grid min-w-0 flex-1 text-xs text-muted">
                <span
                  className={`text-sm font-semibold ${changed.includes(player) ? 'text-orange' : 'text-ink'}`}
                >
                  {player.name}
                </span>
                {hasLine(player) ? lineInWords(lineOf(player)) : 'No statistics'}
              </span>
              <span className="shrink-0 font-bold">
                {fantasyPoints(pointsOf(lineOf(player), pool))}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <GameStatusFields
        games={games}
        statusOf={statusOf}
        isReady={(game) => isLocked(game.locksAt) && withLines.has(game)}
        onStatus={({ id }, mark) => statuses.set(id, mark)}
      />
      {question}
      <ProcessButton
        state={state}
        drafts={[lines, statuses]}
        label={`Process ${week} Fantasy Results`}
        failure="Failed to process the statistics"
        body={body}
        unsent={changed.length + marked.length}
        fault={fault}
        stillOpen={games
          .filter((game) => locking.has(game) && !isLocked(game.locksAt))
          .map(matchupName)}
      />
      {editing === 'choosing' && (
        <PlayerChooser
          title="Whose line?"
          description={`For ${week}.`}
          players={players}
          about={(player) => stored[player.id] && `· ${lineInWords(lineOf(player))}`}
          onChoose={setEditing}
          onClose={() => setEditing(undefined)}
        />
      )}
      {typeof editing === 'object' && (
        <LineDialog
          pool={pool}
          player={editing}
          line={lineOf(editing)}
          onDone={(line) => {
            lines.layOver({ [editing.id]: line });
            setEditing(undefined);
          }}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
