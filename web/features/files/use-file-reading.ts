import { useRef, useState } from 'react';
import { Problem } from '#domain/problem.ts';
import type { FileNotes, Question, Reading } from '#domain/protocol/tables.ts';
import { messageOf } from '#web/live/api.ts';

/** Each answer is keyed by the query parameter that it is sent as. */
export type Answers = Record<string, string | undefined>;

export interface FileRequest {
  file: Blob;
  query: Answers;
}

interface ReadResult<Found> {
  sent: FileRequest;
  serial: number;
  found?: Found;
  fault?: string;
  reading: Reading | null;
  /** Answered questions stay in this list, so that an answer can be changed. */
  asked: Question[];
}

const readingIn = (error: unknown) =>
  error instanceof Problem ? (error.more as Partial<FileNotes> | undefined)?.reading : undefined;

/** The file is sent again with each answer, and only the latest reading is shown. */
export function useFileReading<Found extends FileNotes>(
  send: (sent: FileRequest) => Promise<Found>,
) {
  const [wanted, setWanted] = useState<FileRequest>();
  const [outcome, setOutcome] = useState<ReadResult<Found>>();
  const latest = useRef<FileRequest>(undefined);
  const turn = useRef(Promise.resolve());

  async function read(sent: FileRequest) {
    if (sent !== latest.current) return;
    const result: Partial<ReadResult<Found>> = await send(sent).then(
      (found) => ({ found, reading: found.reading }),
      (error: unknown) => ({
        fault: messageOf(error, 'The file could not be sent. Try again'),
        reading: readingIn(error) ?? null,
      }),
    );
    if (sent !== latest.current) return;
    setOutcome((last) => {
      const same = last?.sent.file === sent.file ? last : undefined;
      const open = result.found?.questions ?? [];
      // The table itself shows what was answered about its columns.
      const answered = (same?.asked ?? []).filter(
        ({ name }) => name !== 'columns' && sent.query[name],
      );
      return {
        ...result,
        sent,
        serial: (last?.serial ?? 0) + 1,
        reading: result.reading ?? same?.reading ?? null,
        asked: [...answered, ...open.filter(({ name }) => !answered.some((q) => q.name === name))],
      };
    });
  }

  function want(sent: FileRequest) {
    latest.current = sent;
    setWanted(sent);
    turn.current = turn.current.then(() => read(sent));
  }

  return {
    outcome: outcome?.sent.file === wanted?.file ? outcome : undefined,
    answers: wanted?.query ?? {},
    waiting: wanted !== undefined && outcome?.sent !== wanted,
    /** The answers were about the previous file, so a new file starts without them. */
    start: (file: Blob) => want({ file, query: {} }),
    answer: (given: Answers) => wanted && want({ ...wanted, query: { ...wanted.query, ...given } }),
  };
}
