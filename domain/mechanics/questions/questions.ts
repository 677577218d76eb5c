import { groupBy } from '../../collections.ts';
import { POINT } from '../../pools/standings.ts';
import { foldName } from '../../text.ts';
import type { Field, JudgedChoice, Sheet } from '../one-sheet/rules.ts';

export const MAX_QUESTIONS = 100;
export const MAX_CHOICES = 200;
export const MAX_QUESTION_LENGTH = 200;
export const MAX_CHOICE_LENGTH = 100;
export const MAX_QUESTION_POINTS = 1000;

export interface Question {
  question: string;
  choices: string[];
  points: number;
}

export interface Answer {
  choice: string;
}

/** A question has one or more right choices, or is void. */
export type Verdict = string[] | 'void';
export type Verdicts = Record<string, Verdict>;

/** Questions are known by their place on the sheet, from `Q1`. */
export const questionId = (index: number) => `Q${index + 1}`;

export const withIds = (questions: readonly Question[]) =>
  questions.map((question, index) => ({ ...question, id: questionId(index) }));

export const verdictInWords = (verdict: Verdict | null | undefined) =>
  Array.isArray(verdict) ? verdict.join(' or ') : (verdict ?? 'no result');

export const findChoice = ({ choices }: Pick<Question, 'choices'>, text: string) =>
  choices.find((choice) => choice === text) ??
  choices.find((choice) => foldName(choice) === foldName(text));

/** Says why a question could not be played, if anything. */
export function whyUnplayable({ question, choices }: Pick<Question, 'question' | 'choices'>) {
  if (choices.length < 2) return `"${question}" needs at least 2 choices`;
  if (choices.length > MAX_CHOICES) return `"${question}" can have at most ${MAX_CHOICES} choices`;
  const repeated = [...groupBy(choices, foldName).values()].find(({ length }) => length > 1);
  return repeated && `"${question}" has the choice "${repeated[0]}" twice`;
}

export function judgeAnswers({ teams: questions, results }: Field<Question, Verdicts>) {
  const numbered = withIds(questions);
  return (sheet: Sheet<Answer>) =>
    numbered.flatMap(({ id: key, question, points: worth }): JudgedChoice | [] => {
      const [choice, verdict] = [sheet[key]?.choice, results[key]];
      if (choice === undefined) return [];
      const isCorrect = Array.isArray(verdict) ? verdict.includes(choice) : null;
      const points = isCorrect ? worth * POINT : 0;
      const possible = verdict ? points : worth * POINT;
      return { key, name: question, inWords: choice, isCorrect, points, possible };
    });
}
