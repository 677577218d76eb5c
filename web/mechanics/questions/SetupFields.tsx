import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import {
  MAX_QUESTION_LENGTH,
  MAX_QUESTIONS,
  type Question,
} from '#domain/mechanics/questions/questions.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { foldName } from '#domain/text.ts';
import { SetupCard, useTeams } from '#web/mechanics/one-sheet/SetupCard.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { NumberField, TextAreaField, TextField } from '#web/ui/fields.tsx';

const EXAMPLE =
  'How does the coin land?\nHeads\nTails\n\nWho scores first? (2 points)\nEagles\nChiefs';

const choicesIn = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

interface QuestionFieldsProps {
  number: number;
  question: Question;
  onChange: (question: Question) => void;
  onRemove: () => void;
}

function QuestionFields({ number, question, onChange, onRemove }: QuestionFieldsProps) {
  // The text keeps the blank line that is about to be typed on, which the list of choices drops.
  const [typed, setTyped] = useState('');
  const text = sameValue(choicesIn(typed), question.choices) ? typed : question.choices.join('\n');
  return (
    <fieldset
      aria-label={`Question ${number}`}
      className="grid min-w-0 grid-cols-[1fr_5.5rem] items-start gap-3 rounded-xl border p-3"
    >
      <TextField
        label="Question"
        className="col-span-full"
        autoComplete="off"
        maxLength={MAX_QUESTION_LENGTH}
        value={question.question}
        onChange={({ target }) => onChange({ ...question, question: target.value })}
      />
      <TextAreaField
        label="Choices, one a line"
        rows={3}
        value={text}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange({ ...question, choices: choicesIn(target.value) });
        }}
      />
      <div className="grid justify-items-end gap-1">
        <NumberField
          label="Points"
          min={1}
          value={question.points || ''}
          onChange={({ target }) => onChange({ ...question, points: Number(target.value) })}
        />
        <IconButton icon={Trash2} label={`Remove question ${number}`} onClick={onRemove} />
      </div>
    </fieldset>
  );
}

export default function SetupFields() {
  const [questions, setQuestions] = useTeams<Question>();
  return (
    <SetupCard<Question>
      title="The Questions"
      noun="question"
      intro="Paste the questions, or type them one by one."
      hint="Put each question above its choices, or on one line with them. Add (2 points) to make one worth more."
      placeholder={EXAMPLE}
      places={Infinity}
      placeOf={({ question }) => foldName(question)}
      caution="Rewording a question, or removing a choice, clears the answers to it."
    >
      {questions.map((question, at) => (
        <QuestionFields
          key={at}
          number={at + 1}
          question={question}
          onChange={(next) => setQuestions(questions.with(at, next))}
          onRemove={() => setQuestions(questions.toSpliced(at, 1))}
        />
      ))}
      <Button
        className="w-full"
        disabled={questions.length >= MAX_QUESTIONS}
        onClick={() => setQuestions([...questions, { question: '', choices: [], points: 1 }])}
      >
        <Plus /> Add Question
      </Button>
    </SetupCard>
  );
}
