import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import zlib from 'node:zlib';
import { z } from 'zod';
import { reasonOf, StartupError } from '#server/platform/errors.ts';

// A backup is gzipped JSON lines: the format, the parts, and a checksum of all that came before.
const FORMAT = 'stackwins-backup';
const VERSION = 1;
const MAX_LINE_LENGTH = 2 ** 28;

const formatLine = z.object({ format: z.literal(FORMAT), version: z.int() });
const checksumLine = z.object({ sha256: z.string() });

const part = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('site'),
    release: z.string(),
    takenAt: z.string(),
    migrations: z.array(z.string()),
  }),
  z.object({
    kind: z.literal('rows'),
    table: z.string(),
    columns: z.array(z.string()),
    /** Values are in PostgreSQL's text form, which is exact and the same in every version. */
    rows: z.array(z.array(z.string().nullable())),
  }),
  z.object({ kind: z.literal('sequence'), name: z.string(), value: z.string() }),
]);

export type Part = z.output<typeof part>;
export type PartOf<Kind extends Part['kind']> = Extract<Part, { kind: Kind }>;

async function* toLines(parts: AsyncIterable<Part>) {
  const hash = createHash('sha256');
  const line = (value: object) => {
    const text = JSON.stringify(value);
    hash.update(text);
    return `${text}\n`;
  };
  yield line({ format: FORMAT, version: VERSION });
  for await (const next of parts) yield line(next);
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeBackup(file: string, parts: AsyncIterable<Part>) {
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const output = fs.createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipeline(toLines(parts), zlib.createGzip(), output);
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

async function* readLines(file: string) {
  const text = connect(fs.createReadStream(file), zlib.createGunzip(), () => undefined);
  let unended = '';
  for await (const chunk of text.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [unended + first, ...others];
    unended = lines.pop() ?? '';
    if (unended.length > MAX_LINE_LENGTH) throw new Error('a line is too long');
    yield* lines;
  }
  if (unended) throw new Error('it ends early');
}

async function* readParts(file: string) {
  const hash = createHash('sha256');
  let stage: 'format' | 'parts' | 'ended' = 'format';
  for await (const line of readLines(file)) {
    const value: unknown = JSON.parse(line);
    if (stage === 'ended') throw new Error('it goes on past its end');
    const checksum = checksumLine.safeParse(value).data;
    if (stage === 'format') {
      if (formatLine.parse(value).version > VERSION) throw tooNew(file);
      stage = 'parts';
    } else if (checksum) {
      if (checksum.sha256 !== hash.copy().digest('hex')) throw new Error('its checksum is wrong');
      stage = 'ended';
    } else yield part.parse(value);
    hash.update(line);
  }
  if (stage !== 'ended') throw new Error('it ends early');
}

export const tooNew = (file: string) =>
  new StartupError(`${file} was written by a newer Stackwins. Upgrade to restore it`);

/** Damage may show only at the end, so commit nothing until every part has been read. */
export async function* readBackup(file: string): AsyncGenerator<Part> {
  try {
    yield* readParts(file);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (error instanceof Error && 'syscall' in error) {
      throw new StartupError(`Cannot read ${file}: ${reasonOf(error)}`);
    }
    // The messages of these two errors would quote the file.
    const unparsed = error instanceof SyntaxError || error instanceof z.ZodError;
    const reason = unparsed ? 'a line cannot be understood' : reasonOf(error);
    throw new StartupError(`${file} is damaged, or is not a Stackwins backup: ${reason}`);
  }
}
