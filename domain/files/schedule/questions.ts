import type { ScheduleAnswers } from '../../protocol/files.ts';
import type { Question } from '../../protocol/tables.ts';
import { quoted } from '../cells.ts';
import { yearsAround } from './years.ts';

type Name = keyof ScheduleAnswers;

/** Raises a question that the file does not settle, with a cell as the example. */
export type Ask = (name: Name, example: string) => void;

type Wording = {
  [N in Name]-?: [(example: string) => string, Record<NonNullable<ScheduleAnswers[N]>, string>];
};

const wording = (now: Date): Wording => ({
  timeZone: [
    (example) => `In which time zone is ${example}?`,
    {
      'America/New_York': 'Eastern (New York)',
      'America/Chicago': 'Central (Chicago)',
      'America/Denver': 'Mountain (Denver)',
      'America/Los_Angeles': 'Pacific (Los Angeles)',
      'Europe/London': 'United Kingdom',
      'Europe/Paris': 'Central Europe',
      UTC: 'UTC',
    },
  ],
  dateOrder: [
    (example) => `Which comes first in ${example}?`,
    { 'day-first': 'The day', 'month-first': 'The month' },
  ],
  year: [
    (example) => `In which year is the first date, ${example}?`,
    Object.fromEntries(yearsAround(now).map((year) => [year, String(year)])),
  ],
  clock: [
    (example) => `Is ${example} before or after noon?`,
    { pm: 'After noon, like all such times', '24-hour': 'Before noon: it is a 24-hour clock' },
  ],
  scoreOrder: [
    (example) => `Whose score comes first in ${example}?`,
    {
      'away-first': "The away team's",
      'home-first': "The home team's",
      'winner-first': "The winner's",
    },
  ],
  earlyScores: [
    (example) => `${example} has a score, but has not started. Are such scores results?`,
    { ignore: 'No: leave them out', take: 'Yes: take them' },
  ],
  bracketScores: [
    (example) => `What are the numbers in brackets with ${example}?`,
    { take: "The game's score", ignore: "Something else, such as a team's record" },
  ],
  league: [
    (example) => `In which league is ${example}?`,
    { nfl: 'NFL', nba: 'NBA', mlb: 'MLB', soccer: 'Soccer', other: 'Another' },
  ],
});

/** Gathers each question once, with the first cell that raised it. */
export function questionList(now: Date) {
  const questions: Question[] = [];
  const ask: Ask = (name, example) => {
    if (questions.some((asked) => asked.name === name)) return;
    const [word, choices] = wording(now)[name];
    const options = Object.entries(choices).map(([value, label]) => ({ value, label }));
    questions.push({ name, message: word(quoted(example)), options });
  };
  return { questions, ask };
}
