import { clsx } from 'clsx';
import { choicesIn, GUESS, UNUSED, withChoices } from '#domain/files/choices.ts';
import type { Reading } from '#domain/protocol/tables.ts';
import { countOf } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import type { Answers } from './use-file-reading.ts';

const HEADER_ROWS = 50;
const NAMED = 6;

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);

function summaryOf({ columns, byLine, remembered }: Reading) {
  if (byLine) return 'Read a line at a time. To read it by columns, say what each one is.';
  const unused = columns.flatMap(({ heading, meaning }, at) =>
    meaning ? [] : heading || `column ${at + 1}`,
  );
  const more = unused.length > NAMED ? ` and ${unused.length - NAMED} more` : '';
  return [
    `${columns.length - unused.length} of ${countOf(columns.length, 'column')} read.`,
    unused.length > 0 && `Not used: ${unused.slice(0, NAMED).join(', ')}${more}.`,
    remembered && 'These are the choices that you made last time.',
  ]
    .filter(Boolean)
    .join(' ');
}

interface ReadingTableProps {
  reading: Reading;
  answers: Answers;
  onAnswer: (answer: Answers) => void;
}

export function ReadingTable({ reading, answers, onAnswer }: ReadingTableProps) {
  const chosen = answers.columns ?? reading.chosen;
  const choices = choicesIn(chosen);
  const headerRows = upTo(Math.max(HEADER_ROWS, reading.headerRow ?? 0));

  /** When a column takes another's meaning, the two swap, as home and away often must. */
  function assign(at: number, was: string, meaning: string) {
    const other = reading.columns.findIndex((column) => column.meaning === meaning);
    const columns = withChoices(chosen, [at + 1], meaning);
    onAnswer({
      columns: other < 0 || was === UNUSED ? columns : withChoices(columns, [other + 1], was),
    });
  }

  // A plain list has nothing to choose.
  if (reading.byLine && reading.columns.length === 1) return null;
  return (
    <section aria-label="How the file was read" className="min-w-0 space-y-2">
      <p className="text-sm text-muted">
        <strong className="text-ink">How the file was read.</strong> {summaryOf(reading)}
      </p>
      <div className="relative overflow-x-auto rounded-xl border">
        <table className="w-full text-left text-sm whitespace-nowrap">
          <thead>
            <tr className="bg-raised align-bottom">
              <th scope="col" className="px-2 py-2 text-xs text-muted max-sm:hidden">
                Row
              </th>
              {reading.columns.map(({ heading, meaning }, at) => {
                const value = choices.get(at + 1) ?? meaning ?? UNUSED;
                return (
                  <th key={at} scope="col" className="px-1.5 py-2">
                    <span className="mb-1 block text-xs">{heading || `Column ${at + 1}`}</span>
                    <select
                      aria-label={`Column ${at + 1}${heading && `, ${heading}`}`}
                      value={value}
                      onChange={({ target }) => assign(at, value, target.value)}
                      className={clsx(
                        'h-10 w-32 sm:w-36 truncate rounded-lg border bg-surface px-1.5 text-base sm:text-sm',
                        value === UNUSED
                          ? 'border-dashed border-edge font-normal text-muted'
                          : 'border-accent font-semibold',
                      )}
                    >
                      <option value={UNUSED}>Not used</option>
                      <Options of={reading.meanings.map((one) => [one.value, one.label])} />
                    </select>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody className="divide-y">
            {reading.rows.map(({ row, cells }) => (
              <tr key={row}>
                <th
                  scope="row"
                  className="px-2 py-1.5 text-xs font-normal text-muted max-sm:hidden"
                >
                  {row}
                </th>
                {cells.map((cell, at) => (
                  <td
                    key={at}
                    className={clsx('px-2 py-1.5', !reading.columns[at]?.meaning && 'text-muted')}
                  >
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="flex flex-wrap items-end gap-3">
        {reading.sheets > 1 && (
          <SelectField
            label="Sheet"
            value={answers.sheet ?? reading.sheet}
            onChange={({ target }) =>
              onAnswer({ sheet: target.value, headerRow: undefined, columns: undefined })
            }
          >
            <Options of={upTo(reading.sheets)} />
          </SelectField>
        )}
        <SelectField
          label="Headings are in"
          value={answers.headerRow ?? reading.headerRow ?? 0}
          onChange={({ target }) => onAnswer({ headerRow: target.value })}
        >
          <option value={0}>No row</option>
          <Options of={headerRows.map((row) => [row, `Row ${row}`])} />
        </SelectField>
        {choices.size > 0 && (
          <Button size="small" onClick={() => onAnswer({ columns: GUESS })}>
            Forget My Choices
          </Button>
        )}
      </div>
    </section>
  );
}
