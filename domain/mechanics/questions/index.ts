import { z } from 'zod';
import { groupBy, sum } from '../../collections.ts';
import { sameValue } from '../../pools/merge.ts';
import { invalid } from '../../problem.ts';
import { label, wholeNumber } from '../../protocol/fields.ts';
import { parse } from '../../protocol/parse.ts';
import { sheetInput } from '../../protocol/sheets.ts';
import { countOf, foldName } from '../../text.ts';
import { oneSheetMechanic } from '../one-sheet/mechanic.ts';
import type { SheetRules } from '../one-sheet/rules.ts';
import { readQuestionFile } from './question-file.ts';
import {
  findChoice,
  judgeAnswers,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  MAX_QUESTION_LENGTH,
  MAX_QUESTION_POINTS,
  MAX_QUESTIONS,
  questionId,
  verdictInWords,
  whyUnplayable,
  withIds,
  type Answer,
  type Question,
  type Verdicts,
} from './questions.ts';

const questionInput = z.object({
  question: label(MAX_QUESTION_LENGTH, { required: 'Every question needs its words' }),
  choices: z
    .array(label(MAX_CHOICE_LENGTH))
    .max(MAX_CHOICES, `A question can have at most ${MAX_CHOICES} choices`),
  points: wholeNumber(1, MAX_QUESTION_POINTS).default(1),
});

const choice = label(MAX_CHOICE_LENGTH);

const answerSheetInput = sheetInput(
  z.object({
    questionId: label(10).describe('Its place on the sheet, from Q1'),
    choice: choice.nullable().describe('Null clears the answer'),
    question: label(MAX_QUESTION_LENGTH)
      .optional()
      .describe('If sent, it must still be that question'),
  }),
);

const verdictsInput = z.object({
  answers: z
    .record(
      label(10),
      z.union(
        [z.array(choice).min(1).max(MAX_CHOICES), z.literal('void'), z.null()],
        'A result is a list of the right choices, or "void"',
      ),
    )
    .default({})
    .describe('By question: its right choices, or "void". Null takes a result back'),
});

function readQuestions(questions: Question[]) {
  const fault = (message: string) => invalid('setup.teams', message);
  if (questions.length > MAX_QUESTIONS)
    throw fault(`A sheet can have at most ${MAX_QUESTIONS} questions`);
  for (const [first, again] of groupBy(questions, ({ question }) => foldName(question)).values()) {
    const why = again ? `"${again.question}" is asked twice` : first && whyUnplayable(first);
    if (why) throw fault(why);
  }
  return questions;
}

function questionNamed(questions: Question[], id: string, field: string) {
  const question = withIds(questions).find((one) => one.id === id.toUpperCase());
  if (!question) throw invalid(field, `The sheet has no question "${id}"`);
  return question;
}

function choiceNamed(question: Question, text: string, field: string) {
  const found = findChoice(question, text);
  if (found === undefined)
    throw invalid(field, `"${text}" is not a choice for "${question.question}"`);
  return found;
}

const RULES: SheetRules<Question, Answer, Verdicts> = {
  noun: 'The sheet',
  listed: 'questions',
  picksWanted: (questions) => questions.length,
  lastsDays: 7,
  noResults: {},
  teamInput: questionInput,
  readTeams: readQuestions,
  readTeamFile: readQuestionFile,
  describeTeam: ({ question, points, choices }) =>
    `${question} (${countOf(points, 'point')}: ${choices.join(', ')})`,
  judge: judgeAnswers,
  sideOf: (answer) => answer.choice,
  isOver: ({ teams, results }) => teams.every((_, index) => questionId(index) in results),

  explanation: {
    picks: [
      'Choose one answer to each question.',
      'If the creator rewords a question or removes your choice, your answer to it is cleared.',
    ],
    scoring: [
      "A right answer earns its question's points.",
      'A question can have several right answers. A void one scores for nobody.',
    ],
    ending: 'Play is over when every question has its result.',
  },
  explainTeams: (questions) =>
    questions.length > 0 &&
    `The sheet has ${countOf(questions.length, 'question')}, for ${countOf(sum(questions.map(({ points }) => points)), 'point')} in all.`,

  readSheet(body, held, questions) {
    const { picks, tiebreakerPick } = parse(answerSheetInput, body);
    const sheet = { ...held };
    for (const [index, pick] of picks.entries()) {
      const question = questionNamed(questions, pick.questionId, `picks.${index}.questionId`);
      if ((pick.question ?? question.question) !== question.question)
        throw invalid(`picks.${index}.question`, `"${pick.question}" has been changed or moved`);
      if (pick.choice === null) delete sheet[question.id];
      else
        sheet[question.id] = {
          choice: choiceNamed(question, pick.choice, `picks.${index}.choice`),
        };
    }
    return { sheet, sent: picks.length, tiebreakerPick };
  },

  // One word can reverse a question, so an answer follows only the very same words.
  carryOver: (from, to) => (sheet) =>
    Object.fromEntries(
      withIds(to).flatMap((next) => {
        const was = from.findIndex(
          ({ question }) => foldName(question) === foldName(next.question),
        );
        const held = sheet[questionId(was)];
        const kept = held && findChoice(next, held.choice);
        return kept ? [[next.id, { choice: kept }]] : [];
      }),
    ),

  readResults(body, { teams: questions, results: held }) {
    const results = { ...held };
    for (const [id, sent] of Object.entries(parse(verdictsInput, body).answers)) {
      const field = `answers.${id}`;
      const question = questionNamed(questions, id, field);
      if (Array.isArray(sent)) {
        const right = sent.map((text) => choiceNamed(question, text, field));
        results[question.id] = question.choices.filter((one) => right.includes(one));
      } else if (sent) results[question.id] = sent;
      else delete results[question.id];
    }
    const notes = withIds(questions).flatMap(({ id, question }) => {
      const [old, next] = [held[id], results[id]];
      if (sameValue(old, next)) return [];
      const was = old ? `, corrected from ${verdictInWords(old)}` : '';
      return {
        subject: id,
        message: `${question} ${verdictInWords(next)}${was}`,
        correction: old !== undefined,
      };
    });
    return { results, notes };
  },
};

export const questionRules = () => RULES;

export const questionSheet = oneSheetMechanic(questionRules, {
  sheetInput: answerSheetInput,
  resultsInput: verdictsInput,
  usesTiebreaker: true,
  endsWhen: () => 'when every question has its result',
});
