import { CartesianGrid, Line, LineChart, XAxis, YAxis } from 'recharts';
import { weekNumber } from '#domain/pools/weeks.ts';
import type { RankLine } from '#domain/protocol/standings.ts';
import { ordinal } from '#domain/text.ts';
import { useCurrentUser } from '#web/live/current-user.ts';

// Dashes as well as colours tell the lines apart.
const STROKES = [
  ['blue', undefined],
  ['green', '7 3'],
  ['red', '2 3'],
  ['yellow', '9 3 2 3'],
  ['muted', '4 4'],
];

const LINEAR_UP_TO = 30;
const LOG_TICKS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000];
const TICK = { fill: 'var(--color-muted)', fontSize: 12 };

export function RankChart({ weeks, lines }: { weeks: string[]; lines: RankLine[] }) {
  const myId = useCurrentUser()?.id;
  const drawn = lines.map((line, index) => {
    const mine = line.userId === myId;
    const [color, strokeDasharray] = mine ? ['accent'] : (STROKES[index] ?? []);
    const look = { stroke: `var(--color-${color})`, strokeWidth: mine ? 4 : 2, strokeDasharray };
    return { ...line, look, name: `${line.teamName ?? line.username}${mine ? ' (you)' : ''}` };
  });
  const points = weeks.map((week, at) => ({ week: weekNumber(week) ?? week, at }));
  const lowest = Math.max(2, ...lines.flatMap(({ ranks }) => ranks));
  // In a crowd, one low rank would otherwise press the leaders into a single line.
  const spread = lowest > LINEAR_UP_TO && {
    scale: 'log' as const,
    ticks: LOG_TICKS.filter((rank) => rank <= lowest),
  };

  return (
    <>
      <div aria-hidden>
        <LineChart
          responsive
          accessibilityLayer={false}
          data={points}
          className="h-60 w-full"
          margin={{ top: 8, right: 12 }}
        >
          <CartesianGrid stroke="var(--color-line)" vertical={false} />
          <XAxis
            dataKey="week"
            interval="preserveStartEnd"
            tick={TICK}
            stroke="var(--color-line)"
          />
          <YAxis
            reversed
            interval={0}
            allowDecimals={false}
            domain={[1, lowest]}
            width="auto"
            tick={TICK}
            stroke="none"
            tickFormatter={ordinal}
            {...spread}
          />
          {drawn.map(({ entryId, ranks, look }) => (
            <Line
              key={entryId}
              dataKey={({ at }: { at: number }) => ranks[at]}
              dot={false}
              activeDot={false}
              isAnimationActive={false}
              {...look}
            />
          ))}
        </LineChart>
      </div>
      <ul
        aria-label="Rank after each week"
        className="grid grid-cols-1 gap-x-6 gap-y-1 text-sm sm:grid-cols-2"
      >
        {drawn.map(({ entryId, name, ranks, look }) => (
          <li key={entryId} className="flex items-center gap-2">
            <svg aria-hidden width="28" height="6" className="shrink-0">
              <path d="M0 3h28" {...look} />
            </svg>
            <bdi className="flex-1 truncate">{name}</bdi>
            <span className="sr-only">
              {ranks.map((rank, at) => `, ${weeks[at]}: ${ordinal(rank)}`).join('')}
            </span>
            <span aria-hidden className="shrink-0 font-semibold">
              {ordinal(ranks.at(-1) ?? 1)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
