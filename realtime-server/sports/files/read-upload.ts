import { GUESS } from '#domain/files/choices.ts';
import { Problem } from '#domain/problem.ts';
import type { FileNotes, TableAnswers } from '#domain/protocol/tables.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { SportsSite } from '../site.ts';
import { ColumnChoice } from './entities.ts';
import type { Readers } from './readers.ts';

const MAX_REMEMBERED = 50;

type Given<Kind extends keyof Readers> =
  Parameters<Readers[Kind]> extends [unknown, ...infer Rest] ? Rest : never;

export type ReadUpload = ReturnType<typeof uploadReaderOf>;

export interface UploadCall {
  site: SportsSite;
  viewer: { id: string };
  query: TableAnswers;
  body: Buffer;
}

async function remember(tx: Tx, userId: string, kind: string, signature: string, columns: string) {
  await tx.em.nativeDelete(ColumnChoice, { userId, kind, signature });
  if (columns === GUESS) return;
  await tx.rows(sql`
    insert into column_choices (user_id, kind, signature, columns)
    values (${userId}, ${kind}, ${signature}, ${columns})`);
  await tx.rows(sql`
    delete from column_choices where id in (
      select id from column_choices where user_id = ${userId}
      order by position desc offset ${MAX_REMEMBERED})`);
}

async function readUpload(sent: UploadCall, kind: keyof Readers, given: unknown[]) {
  const { site } = sent;
  const userId = sent.viewer.id;
  const { columns, headerRow, sheet } = sent.query;
  const earlier = await site.db.reader().em.find(ColumnChoice, { userId, kind });
  const remembered = new Map(earlier.map((choice) => [choice.signature, choice.columns]));
  const upload = { bytes: sent.body, answers: { columns, headerRow, sheet }, remembered };
  const note = async (notes: Partial<FileNotes> | undefined) => {
    const signature = notes?.reading?.signature;
    if (columns && signature)
      await site.db.transaction((tx) => remember(tx, userId, kind, signature, columns));
  };
  try {
    const read = (await site.files.read(userId, { kind, upload, given })) as FileNotes;
    await note(read);
    return read;
  } catch (error) {
    // Only choices that worked are kept, but a request to forget them holds even if the file fails.
    if (columns === GUESS && error instanceof Problem) await note(error.more);
    throw error;
  }
}

/** Reads the file that came with a request, as one kind of file. */
export const uploadReaderOf =
  (sent: UploadCall) =>
  <Kind extends keyof Readers>(kind: Kind, ...given: Given<Kind>) =>
    readUpload(sent, kind, given) as ReturnType<Readers[Kind]>;
