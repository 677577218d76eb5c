import { POINT } from '../../pools/standings.ts';
import type { PoolView } from '../../protocol/pool-views.ts';
import { countOf } from '../../text.ts';
import type { Explanation } from '../mechanic.ts';
import { STATISTIC_IDS, STATISTICS, worthOf } from './points.ts';

export const explainLineup = (pool: PoolView): Explanation => ({
  picks: [
    'Each week, pick a quarterback, two running backs, two receivers, a tight end, a kicker, and a FLEX, who is one more running back, receiver or tight end.',
    'There is no draft, and rivals may pick the same player.',
    'You can use each player once in the whole pool.',
    'A player locks with his game. If it is called off before it starts, you can replace him.',
  ],
  scoring: [
    ...STATISTIC_IDS.map(
      (id) => `Each ${STATISTICS[id][0]}: ${countOf(worthOf(id, pool) / POINT, 'point')}.`,
    ),
    'A void game scores nothing.',
  ],
  ending:
    'Play is over when every game is void or has its statistics complete. The pool waits for a week that has no games, until a later week has locked.',
});
