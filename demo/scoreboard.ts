export interface Listing {
  id: string;
  season: number;
  week: number;
  awayTeam: string;
  homeTeam: string;
  kickoff: Date | string;
  state: 'pre' | 'in' | 'post';
  awayScore?: number;
  homeScore?: number;
  detail?: string;
  quarters?: Record<'away' | 'home', number[]>;
}

const STATUS_NAMES = { pre: 'STATUS_SCHEDULED', in: 'STATUS_IN_PROGRESS', post: 'STATUS_FINAL' };

/** Writes regular-season games in the score feed's own shape. */
export const scoreboardOf = (listings: readonly Listing[]) => ({
  events: listings.map(({ state, ...game }) => ({
    id: game.id,
    date: new Date(game.kickoff).toISOString(),
    season: { year: game.season, type: 2 },
    week: { number: game.week },
    status: {
      period: game.quarters?.home.length,
      type: {
        name: STATUS_NAMES[state],
        state,
        completed: state === 'post',
        shortDetail: game.detail,
      },
    },
    competitions: [
      {
        competitors: (['home', 'away'] as const).map((side) => ({
          id: side,
          homeAway: side,
          score: String(game[`${side}Score`] ?? 0),
          linescores: game.quarters?.[side].map((value) => ({ value })),
          team: { displayName: game[`${side}Team`] },
        })),
      },
    ],
  })),
});
