import { useRef, useState } from 'react';
import type { SchedulePreview, ScheduleQuestion } from '#domain/protocol/files.ts';
import { api, messageOf } from '#web/live/api.ts';

export type Answers = Partial<Record<ScheduleQuestion['name'], string>>;

interface Reading {
  serial: number;
  file: Blob;
  answers: Answers;
  /** Answered questions too, so that an answer can be changed. */
  asked: ScheduleQuestion[];
  preview: SchedulePreview;
}

export function useScheduleFile(poolType: string | undefined) {
  const [reading, setReading] = useState<Reading>();
  const [pending, setPending] = useState<Answers>();
  const [fault, setFault] = useState<string>();
  const latest = useRef(0);

  async function send(file: Blob, answers: Answers, before: ScheduleQuestion[]) {
    const serial = ++latest.current;
    setFault(undefined);
    setPending(answers);
    try {
      const query = { poolType, ...answers };
      const preview = await api('POST /api/schedules/preview', { query, file });
      const added = preview.questions.filter(({ name }) => !before.some((q) => q.name === name));
      if (serial === latest.current)
        setReading({ serial, file, answers, asked: [...before, ...added], preview });
    } finally {
      if (serial === latest.current) setPending(undefined);
    }
  }

  const answers = pending ?? reading?.answers ?? {};
  return {
    reading: reading && { ...reading, answers },
    waiting: pending !== undefined,
    fault,
    /** Answers were about the last file, so they go with it. */
    read: (file: Blob) => {
      setReading(undefined);
      return send(file, {}, []);
    },
    answer: (given: Answers) => {
      if (!reading) return;
      send(reading.file, { ...answers, ...given }, reading.asked).catch((error: unknown) =>
        setFault(messageOf(error, 'The file could not be sent. Choose it again')),
      );
    },
  };
}
