import { describe, expect, it } from 'vitest';
import { calendar, previewOf } from '#testing/schedule-files.ts';

const NOW = new Date('2026-12-29T12:00Z');
const read = (lines, answers) =>
  previewOf([lines].flat().join('\n'), { timeZone: 'UTC', ...answers }, NOW);

const inWords = ({ games }) =>
  games.map(({ awayTeam, homeTeam, awayScore, homeScore }) =>
    [
      `${awayTeam} @ ${homeTeam}`,
      ...(homeScore === null ? [] : [`${awayScore}-${homeScore}`]),
    ].join(' '),
  );
const times = ({ games }) => games.map(({ gameTime }) => gameTime.slice(0, 16));
const asked = ({ questions }) => questions.map(({ name }) => name);
const said = ({ problems }) => problems.map(({ row, message }) => `${row}: ${message}`);

describe('layouts', () => {
  it.each([
    [
      'Rk,Wk,Date,Time,Day,Winner,Pts,,Loser,Pts,Notes',
      '1,1,Aug 29 2026,7:00 PM,Sat,(5) Troy,24,@,Duke,17,',
    ],
    ['Date,Winner,Pts,,Loser,Pts', '2026-08-29,Troy,24,@,Duke,17'],
    ['Date,Winner,,Loser,Score', '2026-08-29,Troy,@,Duke,24-17'],
    ['Date,Visitor,R,Home,R', '2026-08-29,Troy,24,Duke,17'],
    ['G,Date,Visitor,Pts,Home,Pts', '1,2026-08-29,Troy,24,Duke,17'],
    ['Date,Team 1,Pts,,Team 2,Pts', '2026-08-29,Troy,24,at,Duke,17'],
    ['Date,Team,Pts,Opponent,Pts', '2026-08-29,Troy,24,@ Duke,17'],
    ['Date,Home,,Away,', ',Team,Pts,Team,Pts', '2026-08-29,Duke,17,Troy,24'],
    ['Fecha;Local;Visitante;Resultado', '29 de agosto de 2026;Duke;Troy;17:24 (7:10)'],
    ['Date,Winner/tie,,Loser/tie,Date,Pts,Pts', '2026-08-29,Troy,@,Duke,boxscore,24,17'],
    ['Date,Tm,,Opp,W/L,R,RA,Time,D/N', 'Saturday Aug 29 (1),Troy,@,Duke,W,24,17,2:41,D'],
    ['Date,Team,Venue,GF,GA,Opponent', '2026-08-29,Duke,Home,17,24,Troy'],
    ['Date,Team,Opponent,Result', '2026-08-29,Duke,vs Troy,L 24-17'],
    ['Date;Matchup;Result', '2026-08-29;Troy @ Duke;No. 9 Troy 24, Duke 17 (OT)'],
    ['Date,Home,Away,Winner,PtsW,PtsL', '2026-08-29,Duke,Troy,Troy,24,17'],
  ])('reads %s', async (...lines) => {
    const found = await read(lines);
    expect([inWords(found), said(found), asked(found)]).toEqual([['Troy @ Duke 24-17'], [], []]);
  });

  it('says so when a winner and a loser are all that it knows of the venue', async () => {
    expect(said(await read(['Date,Winner,Loser', '2026-08-29,Troy,Duke']))).toEqual([
      expect.stringContaining('1: The file does not say who is at home'),
    ]);
  });
});

it.each([
  ['Troy 24 at Duke 17', 'Troy @ Duke 24-17'],
  ['Peru 2 x 1 Chile', 'Chile @ Peru 1-2'],
  ['FINAL: Duke 17 - Troy 24', 'Troy @ Duke 24-17'],
  ['Troy 7 @ Duke 3 (Q2)', 'Troy @ Duke'],
  ['Hannover 96 vs Darmstadt 98', 'Darmstadt 98 @ Hannover 96'],
  ['Schalke 04 - Mainz 05', 'Mainz 05 @ Schalke 04'],
  ['1. FC Köln - 1860 München', '1860 München @ 1. FC Köln'],
  ['#3 Troy (9-3, 6-2 SBC) at Duke (7-5)', 'Troy @ Duke'],
  ['Loyola (Md.) vs Miami (OH) (ESPN)', 'Miami (OH) @ Loyola (Md.)'],
  ['Duke (7–5) Troy (6–6)', 'Troy @ Duke'],
  ['Duke (9-3 ACC) - Troy (7-5)', 'Troy @ Duke'],
  ['Duke 9-3 vs. Troy -7, Las Vegas Bowl', 'Troy @ Duke'],
  ['Holiday Bowl - Duke vs. Troy', 'Troy @ Duke'],
  ['Week 4: 49ers at Duke - Game 3 (2-0)', '49ers @ Duke'],
  ['BL | Köln - Mainz (15:30)', 'Mainz @ Köln'],
  ['Ulm - Kiel (2:1 n.V.)', 'Kiel @ Ulm'],
  ['Ulm - Kiel (2:1)', 'Kiel @ Ulm 1-2'],
  ['Santos 1 (4) x (3) 1 Vasco', 'Vasco @ Santos'],
  ['Gates open 18:30 sharp', undefined],
])('reads the title %s', async (title, game) => {
  const found = await read(calendar(['DTSTART:20260829T190000Z', `SUMMARY:${title}`]));
  expect(inWords(found)[0]).toBe(game);
});

describe('dates', () => {
  const on = (...whens) => [
    'date;time;away;home',
    ...whens.map((when, n) => `${when};A${n};B${n}`),
  ];

  it.each([
    'Samstag, 16. Januar 2027;15.30 Uhr',
    'Sa. 16.01.27 15:30;',
    '16. 1. 2027;15:30 h',
    'sáb, 16 ene 2027;3:30 p. m.',
    'sábado, 16 de enero de 2027;15h30',
    'Sa, 16.01.;15:30',
    'Sat, Jan 16;3:30 PM',
    'Jan-16-27;1530',
    'Sat 1/16/2027;10:30 a.m. ET (FOX)',
    '16.01.2027 | 16:30 MEZ;',
    'Jan. 16, 2027;3:30 p.m. (CBS)',
    'Jan. 16, 2027;10:30 a.m. ET/9:30 a.m. CT, TNT',
  ])('reads %s', async (when) => {
    expect(times(await read(on(when)))).toEqual(['2027-01-16T15:30']);
  });

  it.each([
    ['de', 'long'],
    ['de', 'medium'],
    ['de', 'full'],
    ['es', 'long'],
    ['es', 'medium'],
    ['es', 'full'],
    ['en-GB', 'full'],
    ['en-US', 'medium'],
  ])('reads every month as %s writes a %s date', async (locale, dateStyle) => {
    const days = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2027, month, 17, 12)));
    const written = days.map(
      (day) => `${day.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' })};`,
    );
    expect(times(await read(on(...written)))).toEqual(
      days.map((day) => day.toISOString().slice(0, 16)),
    );
  });

  it('asks for a year that no weekday shows, and runs over New Year in any order', async () => {
    const file = on('Jan 3;13:00', 'Dec 27;13:00');
    expect(await read(file)).toMatchObject({
      games: [],
      questions: [{ name: 'year', message: expect.stringContaining('Dec 27') }],
    });
    expect(times(await read(file, { year: '2026' }))).toEqual([
      '2027-01-03T13:00',
      '2026-12-27T13:00',
    ]);
  });

  it('leaves out a day that the answered year does not have', async () => {
    expect(said(await read(on('Sun, Jan 3;13:00', 'Feb 29;13:00'), { year: '2026' }))).toEqual([
      '2: "Sun, Jan 3" is another day of the week in 2026',
      '3: "Feb 29" is not a day in 2026',
    ]);
  });
});

describe('a file is held against itself', () => {
  it('for a score on a game that has not started', async () => {
    const file = ['date,away,home,away score,home score', '2027-01-03 18:00,Troy,Duke,24,17'];
    const open = await read(file);
    expect([inWords(open), asked(open)]).toEqual([['Troy @ Duke'], ['earlyScores']]);
    expect(inWords(await read(file, { earlyScores: 'take' }))).toEqual(['Troy @ Duke 24-17']);
    expect(await read(file, { scores: 'ignore' })).toMatchObject({ problems: [], questions: [] });
  });

  it.each([
    ['date,home,away,home score,away score,winner', '2026-08-29,Duke,Troy,24,17,Troy'],
    ['date,home,away,home score,away score,FTR', '2026-08-29,Duke,Troy,1,1,H'],
    ['date,home,away,score,winner', '2026-08-29,Duke,Troy,17-24,Duke'],
    ['date,winner,pts,,loser,pts', '2026-08-29,Duke,17,,Troy,24'],
  ])('for a winner that disagrees, in %s', async (...lines) => {
    const found = await read(lines);
    expect([inWords(found), said(found)]).toEqual([
      ['Troy @ Duke'],
      [expect.stringContaining('does not agree with the winner')],
    ]);
  });

  it('for scores that all have the higher number first', async () => {
    const rows = [1, 2, 3, 4, 5].map((n) => `2026-08-29,A${n},B${n},2${n}-7`);
    const found = await read(['date,home,away,score', ...rows]);
    expect([asked(found), found.games.filter(({ status }) => status === 'final')]).toEqual([
      ['scoreOrder'],
      [],
    ]);
  });

  it('for numbers in brackets that could be a record', async () => {
    const file = ['date,matchup', '2026-08-29,Duke vs. Troy (7-5)'];
    const open = await read(file);
    expect([inWords(open), asked(open)]).toEqual([['Troy @ Duke'], ['bracketScores']]);
    expect(inWords(await read(file, { bracketScores: 'take' }))).toEqual(['Troy @ Duke 5-7']);
  });

  it('for a kickoff where the score will be, and for a game that was stopped', async () => {
    const found = await read([
      'Date,Home,Score,Away,Notes',
      '2026-08-29,Duke,15:00,Troy,',
      '2026-08-22,Rice,1–1,Ohio,Match Suspended',
    ]);
    expect(found.games).toMatchObject([
      { gameTime: '2026-08-29T15:00:00.000Z', status: 'scheduled' },
      { status: 'postponed', homeScore: null },
    ]);
  });

  it('for two clocks with midnight between them', async () => {
    const found = await read([
      'Date,Local Time,Time (GMT),Away,Home',
      '2027-01-03,8:20 PM,01:20,Troy,Duke',
    ]);
    expect([found.games, said(found)]).toEqual([
      [],
      [expect.stringContaining('Midnight falls between')],
    ]);
  });

  it('for two columns that could be the same thing', async () => {
    const file = ['date,home,away,score,result', '2026-08-29,Duke,Troy,1-0,1-3'];
    const open = await read(file);
    expect([inWords(open), asked(open)]).toEqual([['Troy @ Duke'], ['columns']]);
    const settled = await read(file, { columns: open.questions[0].options[1].value });
    expect([inWords(settled), asked(settled), said(settled)]).toEqual([
      ['Troy @ Duke 3-1'],
      [],
      [],
    ]);
  });

  it('for a team that plays twice at once, but not for a doubleheader', async () => {
    const rows = [
      '13:00,Troy,Duke,1-2',
      '13:25,Rice,Troy,3-4',
      '13:00,Mets,Cubs,1-2',
      '17:00,Mets,Cubs,3-4',
    ];
    const found = await read(
      ['date,time,home,away,score', ...rows.map((row) => `2026-08-29,${row}`)],
      { league: 'other' },
    );
    expect(inWords(found)).toEqual([
      'Duke @ Troy',
      'Troy @ Rice',
      'Cubs @ Mets 2-1',
      'Cubs @ Mets 4-3',
    ]);
    expect(said(found)).toEqual([
      expect.stringMatching(/^2: Troy also plays .* row 3/),
      expect.stringMatching(/^3: Troy/),
    ]);
  });

  it('for one game listed from both sides', async () => {
    const found = await read([
      'date,home,away,score',
      '2026-08-29 13:00,Troy,Duke,1-2',
      '2026-08-29 13:00,Duke,Troy,2-1',
    ]);
    expect([inWords(found), said(found)]).toEqual([
      ['Duke @ Troy 2-1'],
      ['3: It repeats row 2, with the other team at home'],
    ]);
  });

  it('for two spellings of one team, and a name that its league lacks', async () => {
    const rows = ['01,Spurs,Fulham', '08,Arsenal,Tottenham', '15,Brentfrod,Everton'];
    expect(said(await read(['date,home,away', ...rows.map((row) => `2026-08-${row}`)]))).toEqual([
      '3: "Tottenham" and "Spurs" in row 2 are taken for one team, Tottenham Hotspur',
      '4: "Brentfrod" is not a known Premier League club. Is it Brentford?',
    ]);
  });
});
