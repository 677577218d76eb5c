import { useWatch } from 'react-hook-form';
import { matchupName } from '#domain/pools/games.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { formatTime } from '#domain/time/display.ts';
import { serverNow } from '#web/live/clock.ts';
import { useSite } from '#web/live/site.ts';
import { toast } from '#web/ui/toast.ts';
import { FeedSchedule } from '../schedules/FeedSchedule.tsx';
import type { Review } from '../schedules/Preview.tsx';
import { ScheduleFile } from '../schedules/ScheduleFile.tsx';
import { tooManyGames } from './body-size.ts';
import { editGuard, type Saved } from './edit-guard.ts';
import { arrangeWeeks } from './file-weeks.ts';
import { mergeFile } from './merge-file.ts';
import { instantOf, usePoolForm, type GameValues } from './values.ts';

const now = () => new Date(serverNow());

const whenIs = ({ gameTime, timeConfirmed }: GameValues) =>
  `${formatTime(instantOf(gameTime))}${timeConfirmed ? '' : ', unconfirmed'}`;

function tally({ added, updated, refused, unchanged }: ReturnType<typeof mergeFile>) {
  const counts = {
    new: added.length,
    moved: updated.size,
    unchanged,
    'left alone': refused.length,
  };
  return Object.entries(counts)
    .flatMap(([what, count]) => (count > 0 ? `${formatNumber(count)} ${what}` : []))
    .join(', ');
}

interface GamesFileProps {
  saved: Saved | undefined;
  replace: (games: GameValues[]) => void;
}

export function GamesFile({ saved, replace }: GamesFileProps) {
  const form = usePoolForm();
  const poolType = useWatch({ control: form.control, name: 'poolType' });
  const hasFeed = useSite()?.scoreFeed;
  const merge = (chosen: FileGame[], all: FileGame[]) =>
    mergeFile(form.getValues(), chosen, all, editGuard(poolType, now(), saved));

  function review(chosen: FileGame[], all: FileGame[]): Review {
    const merged = merge(chosen, all);
    const changes = merged.added.length + merged.updated.size;
    const tooMany = changes > 0 && tooManyGames(merged.games);
    const taken = `${formatNumber(chosen.length)} of ${countOf(all.length, 'game')}`;
    const counted = all.some(({ weekStated }) => !weekStated)
      ? ' No weeks are given, so they run from Tuesday to Monday.'
      : '';
    return {
      summary: `${taken} chosen${chosen.length > 0 ? `: ${tally(merged)}` : ''}.${counted}`,
      lists: {
        New: merged.added.map((game) => ({
          title: matchupName(game),
          detail: `${game.week} · ${whenIs(game)}`,
        })),
        Moved: [...merged.updated].map(([old, game]) => ({
          title: matchupName(game),
          detail: `${game.week} · from ${whenIs(old)} to ${whenIs(game)}`,
        })),
        'Left alone': merged.refused.map(({ game, reason }) => ({
          title: matchupName(game),
          detail: `${game.week} · ${reason}`,
        })),
      },
      action: changes > 0 ? `Import ${countOf(changes, 'Game')}` : undefined,
      fault: tooMany ? `${tooMany}. Take fewer weeks.` : undefined,
    };
  }

  function apply(chosen: FileGame[], all: FileGame[]) {
    const merged = merge(chosen, all);
    replace(merged.games);
    toast('Games Imported', `${tally(merged)}. Nothing changes until you save the pool.`);
  }

  const importing = {
    poolType,
    arrange: (games: FileGame[]) => arrangeWeeks(form.getValues(), games, now()),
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
