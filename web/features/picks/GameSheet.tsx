import { Fragment, type ComponentType, type ReactNode, useState } from 'react';
import { countingGames, matchupName } from '#domain/pools/games.ts';
import { multiplierOf, timesRound } from '#domain/pools/rounds.ts';
import { POINT, type Grade } from '#domain/pools/standings.ts';
import { isEnded } from '#domain/pools/status.ts';
import { totalPoints } from '#domain/pools/weekly.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';
import { countOf } from '#domain/text.ts';
import { takesPicks, useIsLocked } from '#web/live/clock.ts';
import { useSheet } from '#web/live/hooks.ts';
import type { PickTarget } from '#web/live/picks/queue.ts';
import type { PickPanelProps } from '#web/mechanics/screens.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { livePicks } from '../live/in-progress.ts';
import { GameStatus, kickoffOf } from './GameStatus.tsx';
import { NoGames } from './NoGames.tsx';
import { PickBadge } from './PickBadge.tsx';
import { SaveNotices } from './SaveNotices.tsx';
import { SubmitBar } from './SubmitBar.tsx';
import { guessOf, TiebreakerField } from './TiebreakerField.tsx';
import { AutoPickNote } from './automatic.tsx';
import { WithTeamForm } from './team-form.tsx';
import { useSaver, type Saver } from './use-saver.ts';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

export interface ChooserProps<Choice> {
  game: GameView;
  choice: Choice | undefined;
  disabled: boolean;
  onChange: (choice: Choice) => void;
  /** Only a chooser with something to type needs `saver` and `target`. */
  saver: Saver;
  target: PickTarget;
}

export interface SheetRow<Choice> {
  game: GameView;
  choice: Choice | undefined;
  open: boolean;
  draw: (onChange: (choice: Choice) => void) => ReactNode;
}

export interface LayoutProps<Choice> {
  rows: SheetRow<Choice>[];
  entryId: string;
  onChoose: (choices: [GameView, Choice][]) => void;
}

const TwoColumns = <Choice,>({ rows, onChoose }: LayoutProps<Choice>) => (
  <div className="grid gap-x-6 gap-y-5 md:grid-cols-2">
    {rows.map((row) => (
      <Fragment key={row.game.id}>{row.draw((choice) => onChoose([[row.game, choice]]))}</Fragment>
    ))}
  </div>
);

/** A mechanic with one pick for each game supplies these. A choice is sent as it stands. */
interface GameSheetProps<Pick, Choice> extends PickPanelProps {
  intro?: ReactNode;
  failureAdvice?: string;
  choiceOf: (pick: Pick) => Choice;
  /** This is the reverse of `choiceOf`, and gives the fields of a saved pick that it reads. */
  fieldsOf: (choice: Choice) => Partial<Pick>;
  /** These are also sent, so that a waiting choice keeps its meaning if the game is edited. */
  extraFields?: (choice: Choice, game: GameView) => object;
  grade: (choice: Choice, game: GameView) => Grade;
  chooser: (props: ChooserProps<Choice>) => ReactNode;
  /** This says what an unlocked game still lacks before it can be picked, if anything. */
  waitsFor?: (game: GameView) => string | undefined;
  Layout?: ComponentType<LayoutProps<Choice>> | undefined;
}

const targetOf = (game: GameView): PickTarget => ({
  where: { slot: game.id },
  name: matchupName(game),
});

function OpenSheet<Pick extends PickView, Choice extends object>(
  props: GameSheetProps<Pick, Choice> & { sheet: SheetView<Pick> },
) {
  const { state, sheet, choiceOf, Layout = TwoColumns<Choice> } = props;
  const { pool } = state;
  const games = countingGames(pool, state.games);
  const isLocked = useIsLocked(pool, games);
  const isOpen = (game: GameView) => takesPicks(pool, game.locksAt, isLocked);
  const picker = useWeek(games, isOpen);
  // Games that were closed when the sheet opened go last. One that locks later keeps its place.
  const [closed] = useState(() => new Set(games.flatMap((game) => (isOpen(game) ? [] : game.id))));
  const shown = games
    .filter(({ week }) => week === picker.week)
    .toSorted((a, b) => Number(closed.has(a.id)) - Number(closed.has(b.id)));
  const saver = useSaver(state, sheet);
  const saved = new Map(sheet.picks.map((pick) => [pick.slot, choiceOf(pick)]));

  const automatic = new Set(sheet.picks.flatMap((pick) => (pick.automatic ? pick.slot : [])));
  const choose = (choices: [GameView, Choice][]) =>
    saver.choose(
      choices.map(([game, choice]) => ({
        ...targetOf(game),
        choice: props.fieldsOf(choice),
        sent: { gameId: game.id, ...choice, ...props.extraFields?.(choice, game) },
      })),
    );

  const verdicts = new Map(
    livePicks(state, sheet.picks, props.judgeLivePick).map(({ slot, verdict }) => [slot, verdict]),
  );

  function rowOf(game: GameView): SheetRow<Choice> {
    const held = saved.get(game.id);
    const [target, open] = [targetOf(game), isOpen(game)];
    const chosen = saver.chosenAt<Pick>(target);
    const choice = chosen && choiceOf(chosen);
    const waiting = game.status === 'void' ? 'Does not count' : open && props.waitsFor?.(game);
    const points =
      held && game.outcome
        ? timesRound(props.grade(held, game), pool, game.week).points / POINT
        : undefined;
    const draw = (onChange: (choice: Choice) => void) => (
      <fieldset aria-label={matchupName(game)} className="min-w-0 space-y-2">
        <div className="flex items-center justify-between gap-2">
          <p className="grid text-xs text-muted">
            {game.title && <span className="font-bold text-orange">{game.title}</span>}
            <span className="font-semibold text-ink">{kickoffOf(game)}</span>
            <GameStatus game={game} locked={!open} />
          </p>
          {waiting ? (
            <Badge>{waiting}</Badge>
          ) : (
            <span className="flex shrink-0 gap-1">
              {automatic.has(game.id) && <Badge tone="yellow">Auto</Badge>}
              <PickBadge
                saved={Boolean(held)}
                state={saver.stateOf(target)}
                open={open}
                points={points}
                verdict={verdicts.get(game.id)}
              />
            </span>
          )}
        </div>
        {props.chooser({
          game,
          choice,
          disabled: !open || Boolean(waiting),
          onChange,
          saver,
          target,
        })}
      </fieldset>
    );
    return { game, choice, open, draw };
  }

  const rows = shown.map(rowOf);
  const multiplier = multiplierOf(pool, picker.week);
  const picked = rows.filter(({ choice }) => choice).length;
  const guessed = games.find(({ isTiebreaker }) => isTiebreaker);
  const guessOpen = guessed !== undefined && !isLocked(guessed.locksAt) && !isEnded(pool.status);
  const guessShown = guessed !== undefined && shown.includes(guessed);
  const guessMissing = guessOpen && guessShown && guessOf(saver) === undefined;
  const last = shown.find(({ isWeekTiebreaker }) => isWeekTiebreaker);
  const weekGuessOpen = last !== undefined && !isLocked(last.locksAt) && !isEnded(pool.status);
  const weekGuessed = last !== undefined && guessOf(saver, last.week) !== undefined;
  const anyGuessMissing = guessMissing || (weekGuessOpen && !weekGuessed);

  return (
    <Card title="Your Picks" aside={<WeekPicker {...picker} pool={pool} />}>
      {props.intro}
      {multiplier > 1 && (
        <p className="text-sm font-semibold text-orange">
          Points count {multiplier} times in this round.
        </p>
      )}
      <AutoPickNote pool={pool} picks={sheet.picks} />
      <WithTeamForm state={state}>
        <Layout rows={rows} entryId={sheet.entryId} onChoose={choose} />
      </WithTeamForm>
      {last && (
        <TiebreakerField
          key={last.week}
          week={last.week}
          question={`total points in ${matchupName(last)}`}
          answer={last.status === 'final' ? totalPoints(last) : null}
          saver={saver}
          open={weekGuessOpen}
          advice="It locks with that game."
        />
      )}
      {guessShown && (
        <TiebreakerField
          question={pool.tiebreakerQuestion}
          answer={pool.tiebreakerAnswer}
          saver={saver}
          open={guessOpen}
          advice={`It locks with ${matchupName(guessed)}.`}
        />
      )}
      <SaveNotices saver={saver} />
      {(guessOpen || games.some(isOpen)) && (
        <SubmitBar
          saver={saver}
          summary={`${picked} of ${shown.length} saved${anyGuessMissing ? ', no tiebreaker yet' : ''}`}
          empty={picked === 0 && !weekGuessed && (!guessShown || guessMissing)}
          success={[
            'Picks Submitted!',
            picked > 0 ? `Saved for ${countOf(picked, 'game')}.` : 'Your tiebreaker is saved.',
          ]}
          failureAdvice={props.failureAdvice}
        />
      )}
    </Card>
  );
}

export function GameSheet<Pick extends PickView, Choice extends object>(
  props: GameSheetProps<Pick, Choice>,
) {
  const { pool, games } = props.state;
  const load = useSheet<Pick>(props.state);
  const hasGames = countingGames(pool, games).length > 0;
  if (hasGames && load.data) return <OpenSheet {...props} sheet={load.data} />;
  return (
    <Card title="Your Picks">
      {' '}
      {hasGames ? <Awaiting load={load}>Loading picks...</Awaiting> : <NoGames />}
    </Card>
  );
}
