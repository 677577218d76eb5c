import { outcomeOf, rankAndPay } from './table.ts';

export function resultFor(team, game) {
  const outcome = outcomeOf(game);
  if (outcome === 'draw') return 'tie';
  return game[`${outcome}Team`] === team ? 'win' : 'loss';
}

/** A Survivor pool on paper. It is told of picks, results and rebuys as they happen. */
export class SurvivorBook {
  week = 1;
  rebuys = 0;

  constructor(userIds, terms) {
    this.terms = terms;
    this.entrants = userIds.map((userId) => ({
      userId,
      picks: new Map(),
      score: 0,
      out: null,
      rebuyUsed: false,
    }));
  }

  get alive() {
    return this.entrants.filter(({ out }) => !out);
  }

  get pot() {
    return this.terms.entryFee * (this.entrants.length + this.rebuys);
  }

  get over() {
    if (this.week > this.terms.lastWeek) return true;
    const rebuyOpen = this.entrants.some((entrant) => this.canRebuy(entrant));
    return !this.underWay && this.alive.length <= 1 && !rebuyOpen;
  }

  /** `toCome` is the rest of that week's games. */
  record(played, toCome) {
    if (played[0].week < this.week) return;
    const gameOf = (games, { picks }) =>
      games.find((game) => [game.homeTeam, game.awayTeam].includes(picks.get(this.week)));

    for (const entrant of this.alive) {
      const game = gameOf(played, entrant);
      if (!game) continue;
      const result = resultFor(entrant.picks.get(this.week), game);
      if (result === 'win') entrant.score += 1;
      else entrant.out = { week: this.week, cause: result };
    }

    const missing = this.alive.filter(({ picks }) => !picks.has(this.week));
    const waiting = this.alive.some((entrant) => gameOf(toCome, entrant));
    this.underWay = waiting || (missing.length > 0 && toCome.length > 0);
    if (this.underWay) return;
    for (const entrant of missing) entrant.out = { week: this.week, cause: 'no pick' };
    this.week += 1;
  }

  /** Holds between weeks, when every game of the next is still open. */
  canRebuy({ out, rebuyUsed }) {
    if (!out || rebuyUsed) return false;
    return out.week <= this.terms.rebuyDeadlineWeek && this.week <= out.week + 1;
  }

  rebuy(entrant) {
    for (const week of entrant.picks.keys())
      if (week > entrant.out.week) entrant.picks.delete(week);
    Object.assign(entrant, { out: null, score: 0, rebuyUsed: true });
    this.rebuys += 1;
  }

  table() {
    const rows = this.entrants.map(({ userId, score, out }) => ({
      userId,
      score,
      eliminatedWeek: out?.week ?? null,
    }));
    return rankAndPay(
      rows,
      { pot: this.pot, split: this.terms.prizeDistribution },
      ({ eliminatedWeek }) => [-(eliminatedWeek ?? Infinity)],
      ({ score }) => [-score],
    );
  }
}
