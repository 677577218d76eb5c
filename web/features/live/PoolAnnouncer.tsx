import { useMemo, useState } from 'react';
import { ordinal } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { myPlace } from '../standings/places.ts';
import { scoreNews } from './news.ts';
import { usePaced } from './use-throttled.ts';

/** The last words stay until there are new ones, so that they are not cut short. */
function Said({ words }: { words: string }) {
  const [said, say] = useState('');
  if (words && words !== said) say(words);
  return <p aria-live="polite">{said}</p>;
}

export function PoolNews({ state }: { state: PoolState }) {
  const { games, live } = state;
  const scores = usePaced(useMemo(() => ({ games, live }), [games, live]));
  const { before, now } = usePaced(myPlace(state)?.rank);
  const move = now && before ? `, ${now < before ? 'up' : 'down'} from ${ordinal(before)}` : '';
  return (
    <div id="news" className="sr-only">
      <Said words={scoreNews(scores.before, scores.now)} />
      <Said words={now && now !== before ? `You are now ${ordinal(now)}${move}.` : ''} />
    </div>
  );
}
