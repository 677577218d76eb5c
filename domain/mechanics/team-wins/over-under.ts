import { z } from 'zod';
import { compareText } from '../../collections.ts';
import { invalid, invalidSheet } from '../../problem.ts';
import { MLB_TEAMS } from '../../sports/mlb-teams.ts';
import type { SheetRules } from '../one-sheet/rules.ts';
import { readLineFile } from './files.ts';
import { leagueTeams, mergePicks, picksOn, required, teamName } from './input.ts';
import { NO_RECORDS, readRecordsOf } from './records.ts';
import { BEST_BETS, judgeBets, MLB_GAMES, type Bet, type Club, type Records } from './scoring.ts';

/** A line ends in a half, so that no season can finish exactly on it. */
const isLine = (line: number) => line > 0 && line < MLB_GAMES && line % 1 === 0.5;

const CLUBS = MLB_TEAMS.length;

export const overUnder: SheetRules<Club, Bet, Records> = {
  noun: 'The sheet',
  listed: 'teams',
  picksWanted: () => CLUBS,
  lastsDays: 190,
  noResults: NO_RECORDS,
  teamInput: z.object({ team: teamName, line: z.number() }),
  readTeamFile: (file) => readLineFile(file, isLine),
  recordsOf: 'mlb',
  describeTeam: ({ team, line }) => `${team} at ${line}`,
  judge: judgeBets,
  sideOf: ({ side }) => (side === 'over' ? 'Over' : 'Under'),
  isOver: ({ results }) => results.final,

  readTeams(sent) {
    const odd = sent.find(({ line }) => !isLine(line));
    if (odd) throw invalid('setup.teams', `${odd.team} needs a half-win line, such as 85.5`);
    return leagueTeams('mlb', sent, CLUBS).toSorted((a, b) => compareText(a.team, b.team));
  },

  readSheet(body, held, teams) {
    const stars: boolean[] = [];
    const merged = mergePicks(body, held, teams, 'mlb', (pick, field, team) => {
      stars.push(pick.bestBet && !held[team]?.bestBet);
      const { line } = teams.find((club) => club.team === team) ?? {};
      if (pick.line !== undefined && pick.line !== line)
        throw invalid(`${field}.line`, `The line on ${team} has moved to ${line}`);
      const side = required(pick.side, `${field}.side`, `Choose Over or Under for ${team}`);
      return side && { side, bestBet: pick.bestBet };
    });
    const bestBets = Object.values(merged.sheet).filter(({ bestBet }) => bestBet).length;
    if (bestBets > BEST_BETS)
      throw invalidSheet(
        `That makes ${bestBets} best bets, and a sheet has ${BEST_BETS}`,
        stars.lastIndexOf(true),
      );
    return merged;
  },

  // A pick was made against its line, so it is cleared if the line moves.
  carryOver(from, to) {
    const kept = to.filter((club) =>
      from.some(({ team, line }) => team === club.team && line === club.line),
    );
    return (bets) => picksOn(kept, bets);
  },

  readResults: (body, field) =>
    readRecordsOf(
      body,
      field,
      'mlb',
      ({ wins, losses }) =>
        wins + (losses ?? 0) > MLB_GAMES + 1 && `cannot have played ${wins + (losses ?? 0)} games`,
    ),

  explanation: {
    picks: [
      `For each of the ${CLUBS} clubs, pick over or under its line of regular-season wins.`,
      `Mark ${BEST_BETS} of your picks as best bets.`,
    ],
    scoring: [
      `A right pick earns 1 point and a right best bet earns 2, which makes ${CLUBS + BEST_BETS} in all.`,
      "A pick scores as soon as no game left to play can change it. A club's pace is only a guide.",
    ],
    ending: 'Play is over when the season is marked final.',
  },
};
