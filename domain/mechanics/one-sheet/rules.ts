import type { z } from 'zod';
import type { TableFile } from '../../files/header.ts';
import type { FileNotes } from '../../protocol/tables.ts';
import type { GameLeft } from '../../scenarios/games-left.ts';
import type { League } from '../../sports/teams.ts';
import type { Fixture, FoundResults, Replaceable, SharedField } from '../../fixtures/fixture.ts';
import type { PoolType, ScoringRules } from '../../pool-types/pool-type.ts';
import type { PickView } from '../../protocol/sheets.ts';
import type { Explanation } from '../mechanic.ts';

/** A sheet is keyed by what each choice is about: a game of a bracket, or a team. */
export type Sheet<Choice> = Record<string, Choice>;

export interface Field<Team, Results> {
  teams: Team[];
  results: Results;
}

/** A pool's board is null until its creator has given the teams. */
export interface BoardView<Team, Results> extends Field<Team, Results> {
  pickDeadline: string;
  locksAt: string;
}

/** Points are in hundredths. */
export interface JudgedChoice {
  key: string;
  name: string;
  inWords: string;
  isCorrect: boolean | null;
  points: number;
  /** This is the most that the choice can still earn, where that is known. */
  possible?: number;
}

export type SheetPickView<Choice> = PickView & Choice & { key: string };

export interface ResultNote {
  subject: string;
  message: string;
  correction: boolean;
}

/**
 * TypeScript checks a method's parameters loosely, so typing this function as a method lets the
 * engine hold any rules without knowing their `Choice`.
 */
type OfSheet<Choice, Result> = { of(sheet: Sheet<Choice>): Result }['of'];

/** `pack` turns any sheet into the same number of bytes, whatever the results, and `mostOf` reads them. */
export interface MostPossible<Choice = object> {
  pack: OfSheet<Choice, Uint8Array>;
  mostOf: (packed: Uint8Array) => number;
}

/** These rules are for picks that all lock at once. Every `read` throws on what is impossible. */
export interface SheetRules<Team = object, Choice = object, Results = object> {
  /** This names what is picked, at the start of a sentence. */
  noun: string;
  /** This names what its board lists, as the setup and the wait for it do. */
  listed: 'teams' | 'questions';
  picksWanted(teams: Team[]): number;
  /** The last result can be expected this long after the lock. */
  lastsDays: number;
  noResults: Results;
  teamInput: z.ZodType<Team>;

  readTeams(teams: Team[]): Team[];
  readTeamFile(file: TableFile): FileNotes & { items: Team[] };
  describeTeam(team: Team): string;

  /** Lays the picks in a request over those saved. */
  readSheet(
    body: unknown,
    held: Sheet<Choice>,
    teams: Team[],
  ): { sheet: Sheet<Choice>; sent: number; tiebreakerPick?: number | null | undefined };
  /** Keeps what still holds of a sheet when the teams change. */
  carryOver(from: Team[], to: Team[]): OfSheet<Choice, Sheet<Choice>>;

  readResults(
    body: unknown,
    field: Field<Team, Results>,
  ): { results: Results; notes: ResultNote[] };
  /** This league's standings can be imported as results. */
  recordsOf?: League;
  /** Gives what a real postseason game adds to the results, if anything. */
  resultsFrom?(
    field: Field<Team, Results>,
    fixture: Fixture,
    replaceable: Replaceable,
  ): FoundResults | undefined;
  /** Gives what would bring the results into line with the site's tournament, if anything. */
  resultsOfTournament?(
    field: Field<Team, Results>,
    shared: SharedField,
    rulings: Record<string, string>,
  ): FoundResults | undefined;
  judge(field: Field<Team, Results>): OfSheet<Choice, JudgedChoice[]>;
  /** Gives the most that a sheet can score, where its choices' `possible` points do not add up to that. */
  mostPossible?(field: Field<Team, Results>): MostPossible<Choice> | undefined;
  /** Gives the undecided games and a sheet's picks on them, if each can end in only two ways. */
  gamesLeft?(
    field: Field<Team, Results>,
  ): { games: GameLeft[]; picksOf: OfSheet<Choice, string[]> } | undefined;
  /** Names the side that a choice takes, to show how the pool split. */
  sideOf?(choice: Choice): string;
  isOver(field: Field<Team, Results>): boolean;
  explanation: Explanation;
  /** Words a rule that depends on the pool's own teams. */
  explainTeams?(teams: Team[]): string | false;
}

export type RulesOf = (type: PoolType, scoring?: ScoringRules) => SheetRules;

export const byFormat =
  <Rules>(formats: Record<string, Rules>) =>
  ({ format = '', name }: PoolType): Rules => {
    const rules = formats[format];
    if (!rules) throw new Error(`${name} names a format that its mechanic lacks`);
    return rules;
  };
