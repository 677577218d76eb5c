import { useMemo, useState } from 'react';
import { ordinal } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { myPlace } from '../standings/places.ts';
import { scoreNews } from './news.ts';
import { useThrottled } from './use-throttled.ts';

/** The last words stay until there are new ones, so that they are not cut short. */
function Announcement({ words }: { words: string }) {
  const [said, say] = useState('');
  if (words && words !== said) say(words);
  return <p aria-live="polite">{said}</p>;
}

export function PoolAnnouncer({ state }: { state: PoolState }) {
  const { games, live } = state;
  const scores = useThrottled(useMemo(() => ({ games, live }), [games, live]));
  const { before, now } = useThrottled(myPlace(state)?.rank);
  const move = now && before ? `, ${now < before ? 'up' : 'down'} from ${ordinal(before)}` : '';
  return (
    <div id="news" className="sr-only">
      <Announcement words={scoreNews(scores.before, scores.now)} />
      <Announcement words={now && now !== before ? `You are now ${ordinal(now)}${move}.` : ''} />
    </div>
  );
}
