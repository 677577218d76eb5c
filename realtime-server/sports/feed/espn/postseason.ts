import { z } from 'zod';
import type { Competition } from '#domain/fixtures/competitions.ts';
import { isPlaceholder } from '#domain/fixtures/placeholders.ts';
import { SUPER_BOWL } from '#domain/fixtures/tournaments.ts';
import type { Matchup } from '#domain/pools/games.ts';
import { instant, label } from '#domain/protocol/fields.ts';
import { parseReply } from './client.ts';

/** Nobody picks an all-star game, though the feed lists the Pro Bowl as a week of the playoffs. */
export const isAllStarGame = ({ homeTeam, awayTeam }: Matchup, type: string, headline: string) =>
  type === 'ALLSTAR' ||
  /all[- ]stars?\b|rising stars|\b(?:pro|senior|shrine|hula) bowl/i.test(
    `${headline} ${homeTeam}`,
  ) ||
  [homeTeam, awayTeam].every((team) => /^[AN]FC$/.test(team));

const NFL_ROUND_OF_WEEK = [
  undefined,
  'Wild Card',
  'Divisional',
  'Conference Championships',
  undefined,
  SUPER_BOWL,
];

type Rounds = [headline: RegExp, round: string][];

const ROUNDS: Partial<Record<Competition, Rounds>> = {
  nfl: [
    [/super bowl/i, SUPER_BOWL],
    [/wild.?card/i, 'Wild Card'],
    [/divisional/i, 'Divisional'],
    [/championship/i, 'Conference Championships'],
  ],
  'college-football': [
    [/first round/i, 'First Round'],
    [/quarterfinal/i, 'Quarterfinals'],
    [/semifinal/i, 'Semifinals'],
    [/national championship/i, 'Championship'],
    [/bowl/i, 'Bowls'],
  ],
  'mens-college-basketball': [
    [/first four|opening round/i, 'First Four'],
    [/1st round/i, 'Round of 64'],
    [/2nd round/i, 'Round of 32'],
    [/sweet 16/i, 'Sweet 16'],
    [/elite (?:8|eight)/i, 'Elite Eight'],
    [/final four/i, 'Final Four'],
    [/national championship/i, 'Championship'],
  ],
  nba: [
    [/1st round/i, 'First Round'],
    [/semifinals/i, 'Conference Semifinals'],
    [/nba finals/i, 'NBA Finals'],
    [/finals/i, 'Conference Finals'],
  ],
  mlb: [
    [/[an]lwc|wild.?card/i, 'Wild Card Round'],
    [/[an]lds/i, 'Division Series'],
    [/[an]lcs/i, 'League Championship Series'],
    [/world series/i, 'World Series'],
  ],
};

/** The postseason's weeks are numbered from 1 again, so a playoff game goes by its round's name. */
export const roundOf = (league: Competition, headline: string, week = 0) =>
  ROUNDS[league]?.find(([pattern]) => pattern.test(headline))?.[1] ??
  (league === 'nfl' ? NFL_ROUND_OF_WEEK[week] : undefined) ??
  'Postseason';

/** Other headlines are remarks, such as that a game was moved. */
export const titleIn = (headline: string) =>
  /\bbowl\b|college football playoff/i.test(headline) && headline.slice(0, 100).trim();

const seededEvent = z.object({
  date: instant(),
  competitions: z.tuple(
    [
      z.object({
        notes: z.tuple([z.object({ headline: label(200) })], z.unknown()),
        competitors: z.array(
          z.object({
            curatedRank: z.object({ current: z.int() }).optional(),
            team: z.object({ location: label(60) }),
          }),
        ),
      }),
    ],
    z.unknown(),
  ),
});

/** Reads the teams of March's first round. One that has yet to win its play-in is left out. */
export function readSeededTeams(reply: unknown) {
  const { events } = parseReply(z.object({ events: z.array(z.unknown()).max(2000) }), reply);
  return events.flatMap((sent) => {
    const { date, competitions: [game] = [] } = seededEvent.safeParse(sent).data ?? {};
    const region = /- (\w+) Region - 1st Round$/i.exec(game?.notes[0].headline ?? '')?.[1];
    if (!game || !date || !region) return [];
    return game.competitors.flatMap(({ curatedRank, team: { location: team } }) => {
      const seed = curatedRank?.current ?? 0;
      return seed >= 1 && seed <= 16 && !isPlaceholder(team)
        ? { region, seed, team, gameTime: date }
        : [];
    });
  });
}
