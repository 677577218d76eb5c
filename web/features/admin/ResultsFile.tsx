import { FileUp } from 'lucide-react';
import { useState } from 'react';
import type { RowProblem } from '#domain/files/table.ts';
import { api } from '#web/live/api.ts';
import { FileImport, RowProblems } from '#web/ui/FileImport.tsx';
import { ImportPanel } from '../schedules/ImportPanel.tsx';

interface ResultsFileProps<Results> {
  poolId: string;
  week?: string;
  /** What the file holds, in the plural. */
  noun: string;
  hint: string;
  placeholder: string;
  /** Fills the form with what was read. Nothing is saved until that is processed. */
  onRead: (results: Results) => void;
}

export function ResultsFile<Results>({
  poolId,
  week,
  noun,
  onRead,
  ...texts
}: ResultsFileProps<Results>) {
  const [problems, setProblems] = useState<RowProblem[]>([]);

  async function read(file: Blob) {
    const found = await api('POST /api/pools/:id/results/preview', {
      params: { id: poolId },
      query: { week },
      file,
    });
    setProblems(found.problems);
    onRead(found.results as Results);
  }

  return (
    <ImportPanel icon={FileUp} label={`Import ${noun}`}>
      {() => (
        <>
          <FileImport label={`Paste the ${noun.toLowerCase()}`} {...texts} onFile={read} />
          <RowProblems problems={problems} />
        </>
      )}
    </ImportPanel>
  );
}
