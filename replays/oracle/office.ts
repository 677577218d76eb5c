// A confidence pool with weekly prizes, counted from a diary of who did what and when.
// The diary's `entries` are in join order, and its `results` in the order they were entered.
import { MINUTE, newYork } from '../support/time.ts';
import { outcomeOf, sharePot } from './table.ts';

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const byId = (a, b) => (a.gameId < b.gameId ? -1 : 1);
const byKickoff = (a, b) => a.kickoff - b.kickoff || byId(a, b);

/** Each week has its games in the order in which they lock, which is auto-pick's order. */
export function weeksOf(games, { weekLock }) {
  const [weekday, time] = weekLock.split(' ');
  return [...new Set(games.map(({ label }) => label))].map((label) => {
    const played = games.filter((game) => game.label === label).toSorted(byKickoff);
    const cutoff = played
      .filter((game) => game.weekday === weekday)
      .map(({ date }) => newYork(date, time))
      .find((instant) => instant >= played[0].kickoff && instant <= played.at(-1).kickoff);
    const timed = played.map((game) => ({
      ...game,
      locksAt: Math.min(game.deadline, game.kickoff, cutoff ?? Infinity),
    }));
    return {
      label,
      cutoff,
      last: timed.at(-1),
      games: timed.toSorted((a, b) => a.locksAt - b.locksAt || byKickoff(a, b)),
    };
  });
}

const lastSavedBefore = (lock, saves, read) =>
  saves
    .filter(({ at }) => at < lock)
    .map(read)
    .findLast((value) => value !== undefined);

/** An entry's picks by game, once everything has locked. */
export function sheetOf({ joinedAt, saves }, { weeks, terms }) {
  const sheet = new Map();
  let weeksLeft = terms.autoPickWeeks;
  for (const { games } of weeks) {
    const free = new Set(games.map((_, index) => index + 1));
    const missing = [];
    for (const { gameId, locksAt } of games) {
      const pick = lastSavedBefore(locksAt, saves, ({ picks }) => picks.get(gameId));
      if (pick) {
        sheet.set(gameId, pick);
        free.delete(pick.confidence);
      } else if (locksAt > joinedAt) missing.push(gameId);
    }
    if (missing.length === 0 || weeksLeft === 0) continue;
    weeksLeft -= 1;
    const numbers = [...free];
    for (const gameId of missing)
      sheet.set(gameId, { side: 'home', confidence: numbers.shift(), automatic: true });
  }
  return sheet;
}

/** `ahead` compares two rows as a sort does. Level rows stay in join order. */
function rankAndShare(rows, ahead, pot, percents) {
  const listed = rows.toSorted(ahead);
  const ranks = listed.map((row) => 1 + listed.findIndex((rival) => ahead(rival, row) === 0));
  const shares = sharePot(ranks, pot, percents);
  return listed.map((row, index) => ({ ...row, rank: ranks[index], prize: shares[index] }));
}

const byScore = (a, b) => b.score - a.score;
const byScoreThenGuess = (a, b) => byScore(a, b) || (a.miss === b.miss ? 0 : a.miss - b.miss);

/** A later result for a game replaces an earlier one. */
const scoresAt = (instant, results) =>
  new Map(
    results
      .filter(({ at }) => at <= instant)
      .flatMap(({ games }) => games.map((game) => [game.gameId, game])),
  );

const isDecided = ({ games }, scores) => games.every(({ gameId }) => scores.has(gameId));

const pointsIn = ({ games }, sheet, scores) =>
  sum(
    games
      .filter(({ gameId }) => scores.has(gameId))
      .filter(({ gameId }) => sheet.get(gameId)?.side === outcomeOf(scores.get(gameId)))
      .map(({ gameId }) => sheet.get(gameId).confidence),
  );

function paidWeek(week, entries, { weeks, terms, results }, now) {
  const decided = results.find(({ at }) => isDecided(week, scoresAt(at, results)));
  const paidAt = (decided?.at ?? Infinity) + terms.reviewMinutes * MINUTE;
  if (paidAt > now) return [];

  const scores = scoresAt(paidAt, results);
  const { homeScore, awayScore } = scores.get(week.last.gameId);
  const rows = entries
    .filter(({ joinedAt }) => joinedAt <= paidAt)
    .map(({ entryId, sheet, saves }) => {
      const guess = lastSavedBefore(week.last.locksAt, saves, (save) => save.guesses[week.label]);
      const miss = guess === undefined ? Infinity : Math.abs(guess - homeScore - awayScore);
      return { entryId, score: pointsIn(week, sheet, scores), miss };
    });
  const receipts = rows.length * terms.entryFee;
  const sats = Math.floor((receipts * terms.weeklyPrizePercent) / (100 * weeks.length));
  return [{ label: week.label, sats, table: rankAndShare(rows, byScoreThenGuess, sats, [100]) }];
}

/** In the season's table `prize` is what the place is worth, and `won` is from the paid weeks. */
export function officeCount(diary, now) {
  const { weeks, terms, results } = diary;
  const entries = diary.entries.map((entry) => ({ ...entry, sheet: sheetOf(entry, diary) }));
  const paid = weeks.flatMap((week) => paidWeek(week, entries, diary, now));
  const winners = paid.flatMap(({ table }) => table.filter(({ prize }) => prize > 0));

  const scores = scoresAt(now, results);
  const decided = weeks.filter((week) => isDecided(week, scores));
  const drops = Math.max(0, Math.min(terms.dropWorstWeeks, decided.length - 1));
  const rows = entries.map(({ entryId, userId, sheet }) => {
    const points = (some) => some.map((week) => pointsIn(week, sheet, scores));
    const worstFirst = points(decided).toSorted((a, b) => a - b);
    const dropped = sum(worstFirst.slice(0, drops));
    const won = sum(winners.filter((row) => row.entryId === entryId).map(({ prize }) => prize));
    return { entryId, userId, score: sum(points(weeks)) - dropped, dropped, won };
  });
  const pot = entries.length * terms.entryFee;
  const seasonPrize = pot - sum(paid.map(({ sats }) => sats));
  const season = rankAndShare(rows, byScore, seasonPrize, terms.prizePlaces);
  return { pot, paid, seasonPrize, season };
}
