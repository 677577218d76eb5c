import { FileUp } from 'lucide-react';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import { FileImport, TakeButton } from '../files/FileImport.tsx';
import { ImportPanel } from '../schedules/ImportPanel.tsx';

interface ResultsFileProps<Results> {
  poolId: string;
  week?: string;
  /** The noun is plural, and says what the file holds. */
  noun: string;
  /** The file has a row for `each` of something, and `count` says how many were read. */
  each: string;
  count: (results: Results) => number;
  hint: string;
  placeholder: string;
  /** This only fills the form. Nothing is saved until the results are processed. */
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
