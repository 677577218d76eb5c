import { FileUp } from 'lucide-react';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import { FileImport, TakeButton } from '../files/FileImport.tsx';
import { ImportPanel } from '../schedules/ImportPanel.tsx';

interface ResultsFileProps<Results> {
  poolId: string;
  week?: string;
  /** What the file holds, in the plural. */
  noun: string;
  /** What it has a row for, and how many of those were read. */
  each: string;
  count: (results: Results) => number;
  hint: string;
  placeholder: string;
  /** Fills the form with what was read. Nothing is saved until that is processed. */
  onRead: (results: Results) => void;
}

export function ResultsFile<Results>({
  poolId,
  week,
  noun,
  each,
  count,
  onRead,
  ...texts
}: ResultsFileProps<Results>) {
  return (
    <ImportPanel icon={FileUp} label={`Import ${noun}`}>
      {() => (
        <FileImport
          key={week}
          label={`Paste the ${noun.toLowerCase()}`}
          {...texts}
          send={({ file, query }) =>
            api('POST /api/pools/:id/results/preview', {
              params: { id: poolId },
              query: { ...query, week },
              file,
            })
          }
        >
          {(found, settled) => {
            const results = found.results as Results;
            const label =
              count(results) > 0 ? `Fill In ${countOf(count(results), each)}` : undefined;
            return <TakeButton label={label} {...settled} onTake={() => onRead(results)} />;
          }}
        </FileImport>
      )}
    </ImportPanel>
  );
}
