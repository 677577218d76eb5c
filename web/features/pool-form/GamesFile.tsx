import { typeOf } from '#domain/pool-types/registry.ts';
import { matchupName } from '#domain/pools/games.ts';
import { asMatchday } from '#domain/pools/matchdays.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { formatFormTime } from '#domain/time/display.ts';
import { serverNow } from '#web/live/clock.ts';
import { useSite } from '#web/live/site.ts';
import { toast } from '#web/ui/toast.ts';
import type { Decided, Decision } from '../schedules/Decisions.tsx';
import { FeedSchedule } from '../schedules/FeedSchedule.tsx';
import type { Review } from '../schedules/Preview.tsx';
import { ScheduleFile } from '../schedules/ScheduleFile.tsx';
import { tooManyGames } from './body-size.ts';
import { editGuard, type SavedPool } from './edit-guard.ts';
import { arrangeWeeks } from './file-weeks.ts';
import { mergeFile, type MatchDecision } from './merge-file.ts';
import { instantOf, usePoolForm, usePoolValue, type GameValues } from './values.ts';

const now = () => new Date(serverNow());

const whenIs = ({ gameTime, timeConfirmed }: GameValues) =>
  `${formatFormTime(instantOf(gameTime))}${timeConfirmed ? '' : ', unconfirmed'}`;

type Merged = ReturnType<typeof mergeFile>;

const lineOf = (game: GameValues) => ({
  title: matchupName(game),
  detail: `${game.title ?? game.week} · ${whenIs(game)}`,
});

function changeOf([old, game]: [GameValues, GameValues]) {
  const changes = [
    matchupName(old) !== matchupName(game) && `was ${matchupName(old)}`,
    old.gameTime !== game.gameTime && `from ${whenIs(old)} to ${whenIs(game)}`,
  ];
  return { title: matchupName(game), detail: [game.week, ...changes].filter(Boolean).join(' · ') };
}

function decisionOn({ found, held, mayBeNew }: Merged['likely'][number]): Decision {
  const options: Partial<Record<MatchDecision, string>> = {
    correct: "The same game: take the file's",
    keep: "The same game: keep the pool's",
    ...(mayBeNew && { add: 'Another game: add it' }),
  };
  return {
    key: found.gameId,
    question: `Is ${matchupName(found)} the pool's ${matchupName(held)}?`,
    detail: `The file has ${formatFormTime(found.gameTime)}, and the pool ${whenIs(held)}.`,
    options,
  };
}

const isRenamed = ([old, game]: [GameValues, GameValues]) => matchupName(old) !== matchupName(game);

function tally({ added, updated, refused, unchanged, undecided }: Merged) {
  const corrected = [...updated].filter(isRenamed).length;
  const counts = {
    new: added.length,
    moved: updated.size - corrected,
    corrected,
    unchanged,
    'left alone': refused.length,
    'to decide': undecided,
  };
  return Object.entries(counts)
    .flatMap(([what, count]) => (count > 0 ? `${formatNumber(count)} ${what}` : []))
    .join(', ');
}

interface GamesFileProps {
  saved: SavedPool | undefined;
  replace: (games: GameValues[]) => void;
}

export function GamesFile({ saved, replace }: GamesFileProps) {
  const form = usePoolForm();
  const poolType = usePoolValue('poolType');
  const hasFeed = useSite()?.scoreFeed;
  const merge = (chosen: FileGame[], all: FileGame[], decided: Decided) =>
    mergeFile(form.getValues(), chosen, all, editGuard(poolType, now(), saved), decided);

  function review(chosen: FileGame[], all: FileGame[], decided: Decided): Review {
    const merged = merge(chosen, all, decided);
    const changes = merged.added.length + merged.updated.size;
    const tooMany = changes > 0 && tooManyGames(merged.games);
    const taken = `${formatNumber(chosen.length)} of ${countOf(all.length, 'game')}`;
    const counted = all.some(({ weekStated }) => !weekStated)
      ? ' No weeks are given, so they run from Tuesday to Monday.'
      : '';
    return {
      summary: `${taken} chosen${chosen.length > 0 ? `: ${tally(merged)}` : ''}.${counted}`,
      lists: {
        New: merged.added.map(lineOf),
        Moved: [...merged.updated].filter((change) => !isRenamed(change)).map(changeOf),
        Corrected: [...merged.updated].filter(isRenamed).map(changeOf),
        'Left alone': merged.refused.map(({ game, reason }) => ({
          title: matchupName(game),
          detail: `${asMatchday(typeOf({ poolType }), game.week)} · ${reason}`,
        })),
        'In the pool but not in the file, and kept': merged.lacking.map(lineOf),
      },
      decisions: merged.likely.map(decisionOn),
      action: changes > 0 ? `Import ${countOf(changes, 'Game')}` : undefined,
      fault: tooMany ? `${tooMany}. Take fewer games.` : undefined,
    };
  }

  function apply(chosen: FileGame[], all: FileGame[], decided: Decided) {
    const merged = merge(chosen, all, decided);
    replace(merged.games);
    toast('Games Imported', `${tally(merged)}. Nothing changes until you save the pool.`);
  }

  const importing = {
    poolType,
    arrange: (games: FileGame[]) => arrangeWeeks(form.getValues(), games, now()),
    nameOfWeek: (week: string) => asMatchday(typeOf({ poolType }), week),
    review,
    onImport: apply,
  };
  return (
    <>
      {hasFeed && <FeedSchedule key={poolType} {...importing} />}
      <ScheduleFile noun="Schedule" {...importing} />
    </>
  );
}
