import { foldHeading, isNumber, commaList } from '../../files/cells.ts';
import type { Layout, ColumnMeaning } from '../../files/columns.ts';
import { capitalised } from '../../text.ts';
import { PLAYER_COLUMNS } from './player-cells.ts';
import { STATISTIC_IDS, STATISTICS, type Statistic } from './points.ts';

/** A statistic has one column under any of these headings, or else is the sum of its `PARTS`. */
const HEADINGS: Record<Statistic, string> = {
  passingYards: 'pa yd, pass yds, pass yards, passing yds, pass yd',
  passingTouchdowns: 'pa td, passing tds, passing td, pass td, pass tds',
  interceptions: 'passing interceptions, passing int, pass int, int, ints',
  rushingYards: 'ru yd, rush yds, rush yards, rushing yds, rush yd',
  rushingTouchdowns: 'ru td, rushing tds, rushing td, rush td, rush tds',
  receptions: 'receiving rec, rec, catches',
  receivingYards: 're yd, rec yds, rec yards, receiving yds, rec yd',
  receivingTouchdowns: 're td, receiving tds, receiving td, rec td, rec tds',
  otherTouchdowns: 'other tds, other td',
  twoPointConversions: '2pt, 2pt conversions, 2pc, 2pm',
  fumblesLost: 'lost fumbles, fum lost, fl',
  fieldGoalsUnder40: 'fg 0-39, fg under 40, 0-39',
  fieldGoals40To49: 'fg made 40 49, fg 40-49, 40-49',
  fieldGoals50Plus: 'fg 50+, 50+',
  extraPoints: 'pat made, xpm, xpt, xp, pat',
};

/** nflverse and Pro-Football-Reference divide these statistics into parts. */
export const PARTS: Partial<Record<Statistic, string[]>> = {
  otherTouchdowns: commaList(
    'special_teams_tds, fumble_recovery_tds, kick_returns_td, punt_returns_td',
  ),
  twoPointConversions: commaList(
    'passing_2pt_conversions, rushing_2pt_conversions, receiving_2pt_conversions',
  ),
  fumblesLost: commaList('sack_fumbles_lost, rushing_fumbles_lost, receiving_fumbles_lost'),
  fieldGoalsUnder40: commaList('fg_made_0_19, fg_made_20_29, fg_made_30_39'),
  fieldGoals50Plus: commaList('fg_made_50_59, fg_made_60_'),
};

function figure(words: string, headings: string[], unless: string[] = []): ColumnMeaning {
  const label = capitalised(words);
  return { label, headings: [headings], fits: isNumber, ifRivals: 'neither', unless };
}

const FIGURES = Object.fromEntries([
  ...STATISTIC_IDS.map(
    (id) => [id, figure(STATISTICS[id][1], [id, ...commaList(HEADINGS[id])])] as const,
  ),
  ...Object.entries(PARTS).flatMap(([whole, parts]) =>
    parts.map((part) => [part, figure(part.replaceAll('_', ' ').trim(), [part], [whole])] as const),
  ),
]);

/** Attempts, averages, ranks, ids and other people's fantasy points do not score. */
const UNSCORED =
  /^(?:|no|rk|rank|age|g|gp|gs|games|bye|year|fum|fmb|fumbles|sk|rt|ret|ya|yr|yt|yg|yp[acr]|20\+|fga|xpa)$|(?:att|attempts|cmp|comp|completions|pct|avg|rate|rating|rtg|qbr|sacks?|sackyards|lng|lg|long|tgts?|targets|car|carries|snaps|pts|ptsg|points|ppr|id|rost)$|^fantasy/;

/** Pro-Football-Reference follows the sacks with the yards that they lost. */
const afterSacks = (cells: readonly string[], at: number) =>
  /^sk$/i.test(cells[at - 1] ?? '') && /^yds$/i.test(cells[at] ?? '');

/** Finds the kind of play that a column begins. Only its neighbours tell that for attempts. */
function playAt(names: string[], at: number) {
  const name = names[at] ?? '';
  if (/^(?:cmp|comp|catt|cmpatt)$/.test(name)) return 'passing';
  if (/^(?:car|carries)$/.test(name)) return 'rushing';
  if (/^(?:rec|tgts?|targets)$/.test(name)) return 'receiving';
  if (name !== 'att') return undefined;
  if ([names[at - 1], names[at + 1]].some((near) => /^co?mp$/.test(near ?? ''))) return 'passing';
  const afterPassing = names.slice(0, at).some((one) => /^co?mp$/.test(one));
  const amongCatches =
    names.includes('rec') &&
    !names.includes('int') &&
    names.indexOf('att') === names.lastIndexOf('att');
  return afterPassing || amongCatches ? 'rushing' : 'unknown';
}

/** Box scores head each kind of play with its own count, and then repeat `YDS` and `TD`. */
function reword(cells: string[]) {
  const names = cells.map(foldHeading);
  let play = 'unknown';
  let awaited = 'yds';
  return cells.map((cell, at) => {
    const begun = playAt(names, at);
    if (begun) [play, awaited] = [begun, 'yds'];
    if (afterSacks(cells, at)) return 'sack yards';
    if (/^(?:[01]-19|20-29|30-39)$/.test(cell)) return `fg made ${cell.replace(/^1-/, '0-')}`;
    if (play === 'unknown' || names[at] !== awaited) return cell;
    awaited = awaited === 'yds' ? 'td' : 'nothing';
    return `${play} ${cell}`;
  });
}

export const STATISTICS_TABLE: Layout<string> = {
  meanings: {
    ...PLAYER_COLUMNS,
    ...FIGURES,
    season: { label: 'Season', headings: [['season', 'year']] },
  },
  needs: 'a column for the player, and one for each statistic, such as passing_yards',
  suffices: (has) => (has('id') || has('name')) && Object.keys(FIGURES).some(has),
  reword,
  headsAnother: (cells) =>
    cells.some((cell) => /^(?:yds|yards|tds?|fg|xp)$|^\w+[ _](?:yds|yards)$/i.test(cell)),
  cannotScore: (cells, at) =>
    afterSacks(cells, at) ||
    (/^fgm?$/i.test(cells[at] ?? '') && cells.some((cell) => cell.includes('40-49'))) ||
    UNSCORED.test(foldHeading(cells[at]?.slice(0, 60) || 'unnamed')) ||
    // nflverse's files have every statistic that scores, among dozens that do not.
    ['player_id', 'season', 'season_type'].every((name) => cells.includes(name)),
};
