import { clsx } from 'clsx';
import type { Field } from '#domain/mechanics/one-sheet/rules.ts';
import { listFirstFew } from '#domain/mechanics/one-sheet/setup.ts';
import {
  MLB_GAMES,
  shortOfSeason,
  type PlayoffTeam,
  type Records,
  type TeamRecord,
} from '#domain/mechanics/team-wins/scoring.ts';
import { countOf } from '#domain/text.ts';
import { ProcessButton } from '#web/features/results/ProcessButton.tsx';
import { ResultsFile } from '#web/features/results/ResultsFile.tsx';
import { useAcknowledgedWarning } from '#web/features/results/use-acknowledged-warning.tsx';
import { useResultDraft } from '#web/features/results/use-result-draft.ts';
import { IMPORT_GRID } from '#web/features/schedules/ImportPanel.tsx';
import type { PoolState } from '#web/live/hooks.ts';
import { CONTROL, SwitchField } from '#web/ui/fields.tsx';
import { isWholeNumber } from '#web/ui/is-whole-number.ts';
import { boardIn } from '../one-sheet/board.ts';
import { NoTeams } from '../one-sheet/NoTeams.tsx';
import { useIsOpen } from '../one-sheet/SheetCard.tsx';
import type { ResultsFormProps } from '../screens.ts';
import { partsOf } from './formats.ts';

type Typed = Record<keyof TeamRecord, string>;

const asTyped = (record: TeamRecord | undefined): Typed => ({
  wins: String(record?.wins ?? ''),
  losses: String(record?.losses ?? ''),
});

const asSent = ({ wins, losses }: Typed) =>
  wins === '' ? null : { wins: Number(wins), losses: losses === '' ? null : Number(losses) };

const inWords = ({ wins, losses }: Typed) =>
  losses ? `${wins || '?'}-${losses}` : wins ? countOf(Number(wins), 'win') : 'no record';

const MOST_GAMES = MLB_GAMES + 1;

function faultIn(typed: Typed, column: keyof Typed) {
  if (typed[column] === '')
    return column === 'wins' && typed.losses !== '' && 'Enter the wins as well as the losses';
  return (
    !isWholeNumber(typed[column], MOST_GAMES) &&
    `The ${column} are a whole number from 0 to ${MOST_GAMES}`
  );
}

/** Screen readers skip the headings, since each box has its own label. */
const Headings = ({ columns, className }: { columns: readonly string[]; className?: string }) => (
  <li aria-hidden className={clsx('flex justify-end gap-1.5 text-xs font-semibold', className)}>
    {columns.map((column) => (
      <span key={column} className="w-18 pl-3 text-muted capitalize">
        {column}
      </span>
    ))}
  </li>
);

function Results({ state, board }: { state: PoolState; board: Field<PlayoffTeam, Records> }) {
  const { pool } = state;
  const { teams, results } = board;
  const open = useIsOpen(state);
  const savedFor = (team: string) => asTyped(results.teamWins[team]);
  const draft = useResultDraft((team) =>
    teams.some((one) => one.team === team)
      ? { name: team, saved: savedFor(team), inWords }
      : undefined,
  );
  const ending = useResultDraft(() => ({
    name: 'The season',
    saved: results.final,
    inWords: (over: boolean) => (over ? 'final' : 'not final'),
  }));
  const final = ending.typed.get('final') ?? results.final;
  const { hasLosses } = partsOf(pool);
  const columns = hasLosses ? (['wins', 'losses'] as const) : (['wins'] as const);

  const typedFor = (team: string) => draft.typed.get(team) ?? savedFor(team);
  const changed = [...draft.typed.keys()];
  const [mistake] = changed.flatMap((team) =>
    columns.flatMap((column) => {
      const why = faultIn(typedFor(team), column);
      return why ? `${team}: ${why}` : [];
    }),
  );
  const body = {
    teamWins: Object.fromEntries(changed.map((team) => [team, asSent(typedFor(team))])),
    final: ending.typed.get('final'),
  };
  const unsent = changed.length + Number(final !== results.final);

  const records = teams.flatMap(({ team }) => {
    const record = asSent(typedFor(team));
    return record ? [[team, record] as const] : [];
  });
  const short = hasLosses && final && unsent > 0 ? shortOfSeason(Object.fromEntries(records)) : [];
  const { question, fault } = useAcknowledgedWarning(
    short.length > 0 &&
      `${countOf(short.length, 'club is', 'clubs are')} short of ${MLB_GAMES} games: ${listFirstFew(short)}. Prizes would be paid on these records.`,
    'The season was cut short',
  );

  return (
    <>
      <div className={IMPORT_GRID}>
        <ResultsFile<Pick<Records, 'teamWins'>>
          poolId={pool.id}
          noun="Records"
          each="Team"
          count={({ teamWins }) => Object.keys(teamWins).length}
          hint={`One team a line, with its ${columns.join(' and ')}. A CSV or .xlsx file works too.`}
          placeholder={columns.length > 1 ? 'Dodgers 48 31\nYankees 45 34' : 'Thunder 12\nPacers 9'}
          onRead={({ teamWins }) =>
            draft.setAll(Object.entries(teamWins).map(([team, record]) => [team, asTyped(record)]))
          }
        />
      </div>
      <ul className="grid gap-x-6 gap-y-1.5 sm:grid-cols-2">
        <Headings columns={columns} />
        <Headings columns={columns} className="max-sm:hidden" />
        {teams.map(({ team }) => (
          <li key={team} className="flex items-center gap-1.5">
            <span
              className={`flex-1 text-sm font-semibold ${changed.includes(team) ? 'text-orange' : ''}`}
            >
              {team}
            </span>
            {columns.map((column) => (
              <input
                key={column}
                type="number"
                inputMode="numeric"
                min={0}
                aria-label={`${team} ${column}`}
                aria-invalid={Boolean(faultIn(typedFor(team), column))}
                placeholder={column === 'wins' ? 'W' : 'L'}
                className={`${CONTROL} w-18! shrink-0`}
                value={typedFor(team)[column]}
                onChange={({ target }) =>
                  draft.set(team, { ...typedFor(team), [column]: target.value })
                }
              />
            ))}
          </li>
        ))}
      </ul>
      <SwitchField
        label="The season is final"
        hint="This ends play, and prizes follow."
        checked={final}
        onChange={({ target }) => ending.set('final', target.checked)}
      />
      {question}
      <ProcessButton
        state={state}
        drafts={[draft, ending]}
        label="Process Season Results"
        failure="Failed to process the records"
        body={body}
        unsent={unsent}
        fault={mistake ?? fault}
        stillOpen={open ? ['every pick'] : []}
      />
    </>
  );
}

export default function ResultsForm({ state }: ResultsFormProps) {
  const board = boardIn<PlayoffTeam, Records>(state);
  return board ? <Results state={state} board={board} /> : <NoTeams state={state} />;
}
