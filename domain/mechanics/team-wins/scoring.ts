import { sum } from '../../collections.ts';
import { POINT } from '../../pools/standings.ts';
import { countOf } from '../../text.ts';
import type { Field, JudgedChoice, Sheet } from '../one-sheet/rules.ts';

export interface TeamRecord {
  wins: number;
  losses: number | null;
}

export interface Records {
  /** Records are keyed by the team's full name. */
  teamWins: Record<string, TeamRecord>;
  final: boolean;
}

export function recordInWords(record: TeamRecord | undefined) {
  if (!record) return 'no record';
  return record.losses === null ? countOf(record.wins, 'win') : `${record.wins}-${record.losses}`;
}

export const MLB_GAMES = 162;
export const BEST_BETS = 5;
export const PLAYOFF_TEAMS = 16;
export const WINS_TO_TITLE = 16;

export const SIDES = ['over', 'under'] as const;
export type Side = (typeof SIDES)[number];

export interface Club {
  team: string;
  line: number;
}

export interface Bet {
  side: Side;
  bestBet: boolean;
}

export const betWorth = ({ bestBet }: Bet) => (bestBet ? 2 : 1);

/** A side has won once no game left to play can change that. */
export function settledSide({ team, line }: Club, { teamWins, final }: Records): Side | null {
  const record = teamWins[team];
  if (!record) return null;
  if (record.wins > line) return 'over';
  return final || MLB_GAMES - (record.losses ?? 0) < line ? 'under' : null;
}

/** A team's pace is the wins that a whole season at its present rate would bring. */
export function paceOf(record: TeamRecord | undefined): number | null {
  if (!record || record.losses === null || record.wins + record.losses === 0) return null;
  return Math.round((MLB_GAMES * record.wins) / (record.wins + record.losses));
}

/** A real season can drop a game or two that no longer matter. */
const FULL_SEASON = MLB_GAMES - 2;

/** Lists the clubs whose season looks unfinished. With no losses given, the average is used. */
export function shortOfSeason(teamWins: Records['teamWins']) {
  const records = Object.entries(teamWins);
  const average = (2 * sum(records.map(([, { wins }]) => wins))) / records.length;
  return records
    .filter(([, { wins, losses }]) => (losses === null ? average : wins + losses) < FULL_SEASON)
    .map(([team, record]) => `${team} (${recordInWords(record)})`);
}

export function sideOnPace(club: Club, results: Records): Side | null {
  const pace = paceOf(results.teamWins[club.team]);
  return settledSide(club, results) ?? (pace === null ? null : pace > club.line ? 'over' : 'under');
}

export const judgeBets =
  ({ teams, results }: Field<Club, Records>) =>
  (bets: Sheet<Bet>) =>
    teams.flatMap((club): JudgedChoice | [] => {
      const bet = bets[club.team];
      if (!bet) return [];
      const settled = settledSide(club, results);
      const isCorrect = settled && settled === bet.side;
      const worth = betWorth(bet) * POINT;
      return {
        key: club.team,
        name: club.team,
        inWords: `${club.team} ${bet.side} ${club.line}${bet.bestBet ? ', a best bet' : ''}`,
        isCorrect,
        points: isCorrect ? worth : 0,
        possible: isCorrect === false ? 0 : worth,
      };
    });

export interface PlayoffTeam {
  team: string;
}

export interface TeamValue {
  value: number;
}

export const judgeValues =
  ({ teams, results }: Field<PlayoffTeam, Records>) =>
  (values: Sheet<TeamValue>) =>
    teams.flatMap(({ team }): JudgedChoice | [] => {
      const value = values[team]?.value;
      if (!value) return [];
      const points = value * (results.teamWins[team]?.wins ?? 0) * POINT;
      return { key: team, name: team, inWords: `${team}, worth ${value}`, isCorrect: null, points };
    });
