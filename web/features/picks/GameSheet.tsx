import { Fragment, type ComponentType, type ReactNode } from 'react';
import { countingGames, matchupName } from '#domain/pools/games.ts';
import { POINT, type Grade } from '#domain/pools/standings.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { takesPicks, useLocks } from '#web/live/clock.ts';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';
import { livePicks } from '../live/in-progress.ts';
import { GameStatus, kickoffOf } from './GameStatus.tsx';
import { NoGames } from './NoGames.tsx';
import { PickBadge } from './PickBadge.tsx';
import { submitSheet } from './submit-sheet.ts';
import { SubmitBar } from './SubmitBar.tsx';
import { useTiebreaker } from './use-tiebreaker.tsx';
import { useDraft } from './use-draft.ts';
import { useTooLate } from './use-too-late.ts';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

export interface ChooserProps<Choice> {
  game: GameView;
  choice: Choice | undefined;
  disabled: boolean;
  onChange: (choice: Choice) => void;
}

/** One game of the week on show. */
export interface SheetRow<Choice> {
  game: GameView;
  choice: Choice | undefined;
  open: boolean;
  onChange: (choice: Choice) => void;
  draw: (onChange: (choice: Choice) => void) => ReactNode;
}

const TwoColumns = <Choice,>({ rows }: { rows: SheetRow<Choice>[] }) => (
  <div className="grid gap-x-6 gap-y-5 md:grid-cols-2">
    {rows.map((row) => (
      <Fragment key={row.game.id}>{row.draw(row.onChange)}</Fragment>
    ))}
  </div>
);

/** What a mechanic with one pick a game supplies. A choice is also the pick as it is sent. */
interface GameSheetProps<Pick, Choice> {
  state: PoolState;
  intro?: ReactNode;
  failure: string;
  choiceOf: (pick: Pick) => Choice;
  grade: (choice: Choice, game: GameView) => Grade;
  chooser: (props: ChooserProps<Choice>) => ReactNode;
  /** What an unlocked game lacks before it can be picked, if anything. */
  waitsFor?: (game: GameView) => string | undefined;
  Layout?: ComponentType<{ rows: SheetRow<Choice>[] }> | undefined;
}

function OpenSheet<Pick extends PickView, Choice extends object>(
  props: GameSheetProps<Pick, Choice> & { sheet: SheetView<Pick> },
) {
  const { state, sheet, choiceOf, Layout = TwoColumns<Choice> } = props;
  const { pool } = state;
  const games = countingGames(pool, state.games);
  const isLocked = useLocks(
    pool,
    games.map(({ locksAt }) => locksAt),
  );
  const isOpen = (game: GameView) => takesPicks(pool, game.locksAt, isLocked);
  const picker = useWeek(games, isOpen);
  const shown = games.filter(({ week }) => week === picker.week);
  const { busy, run } = useAction('Error', props.failure);
  const guess = useTiebreaker(state, shown, { saved: sheet.tiebreakerPick, busy }, isLocked);

  const saved = new Map(sheet.picks.map((pick) => [pick.slot, choiceOf(pick)]));
  const isSaved = (id: string, choice: Choice | undefined) =>
    JSON.stringify(choice) === JSON.stringify(saved.get(id));
  const draft = useDraft<Choice>(`picks ${state.me?.entryId}`, busy ? undefined : isSaved);
  const differs = ({ id }: GameView) => draft.get(id) !== undefined && !isSaved(id, draft.get(id));
  const changed = games.filter((game) => isOpen(game) && differs(game));

  const late = games.filter((game) => isLocked(game.locksAt) && differs(game));
  useTooLate([...late.map(matchupName), ...(guess.late ? ['your tiebreaker'] : [])], busy, () => {
    draft.forget(late.map(({ id }) => id));
    if (guess.late) guess.clear();
  });

  const verdicts = new Map(
    livePicks(state, sheet.picks).map(({ slot, verdict }) => [slot, verdict]),
  );

  function rowOf(game: GameView): SheetRow<Choice> {
    const held = saved.get(game.id);
    const [choice, open] = [changed.includes(game) ? draft.get(game.id) : held, isOpen(game)];
    const waiting = open ? props.waitsFor?.(game) : undefined;
    const points = held && game.outcome ? props.grade(held, game).points / POINT : undefined;
    const draw = (onChange: (choice: Choice) => void) => (
      <fieldset aria-label={matchupName(game)} className="min-w-0 space-y-2">
        <div className="flex items-center justify-between gap-2">
          <p className="grid text-xs text-muted">
            <span className="font-semibold text-ink">{kickoffOf(game)}</span>
            <GameStatus game={game} locked={!open} />
          </p>
          {waiting ? (
            <Badge>{waiting}</Badge>
          ) : (
            <PickBadge
              saved={Boolean(held)}
              unsaved={changed.includes(game)}
              open={open}
              points={points}
              verdict={verdicts.get(game.id)}
            />
          )}
        </div>
        {props.chooser({ game, choice, disabled: !open || Boolean(waiting), onChange })}
      </fieldset>
    );
    return { game, choice, open, draw, onChange: (next) => draft.set(game.id, next) };
  }

  async function submit() {
    const picks = changed.map((game) => ({ gameId: game.id, ...draft.get(game.id) }));
    await submitSheet(pool.id, { picks, tiebreakerPick: guess.change }, ['game', 'games']);
    draft.clear();
    guess.clear();
  }

  return (
    <Card title="Your Picks" aside={<WeekPicker {...picker} />}>
      {props.intro}
      <Layout rows={shown.map(rowOf)} />
      {guess.field}
      {(guess.open || games.some(isOpen)) && (
        <SubmitBar
          unsaved={changed.length + Number(guess.change !== undefined)}
          summary={`${shown.filter(({ id }) => saved.has(id)).length} of ${shown.length} saved${guess.missing ? ', no tiebreaker yet' : ''}`}
          busy={busy}
          onSubmit={() => run(submit)}
        />
      )}
    </Card>
  );
}

export function GameSheet<Pick extends PickView, Choice extends object>(
  props: GameSheetProps<Pick, Choice>,
) {
  const { pool, games } = props.state;
  const load = useSheet<Pick>(pool.id);
  const hasGames = countingGames(pool, games).length > 0;
  if (hasGames && load.data) return <OpenSheet {...props} sheet={load.data} />;
  return (
    <Card title="Your Picks">
      {hasGames ? <Awaiting load={load}>Loading picks...</Awaiting> : <NoGames />}
    </Card>
  );
}
