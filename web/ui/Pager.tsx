import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from './Button.tsx';

/** The cursors that led to this page are kept, because they are the only way back. */
export function usePages() {
  const [cursors, setCursors] = useState<string[]>([]);
  return {
    cursor: cursors.at(-1),
    number: cursors.length + 1,
    forward: (cursor: string) => setCursors([...cursors, cursor]),
    back: () => setCursors(cursors.slice(0, -1)),
  };
}

export function usePagedLoad<Page>(
  subject: string,
  version: unknown,
  load: (cursor: string | undefined) => Promise<Page>,
) {
  const pages = usePages();
  return { ...useLoad(`${subject} ${pages.cursor}`, version, () => load(pages.cursor)), pages };
}

interface PagerProps {
  pages: ReturnType<typeof usePages>;
  nextCursor: string | null | undefined;
}

export function Pager({ pages, nextCursor }: PagerProps) {
  if (pages.number === 1 && !nextCursor) return null;
  return (
    <div className="flex items-center justify-between gap-2 text-sm text-muted">
      <Button size="small" disabled={pages.number === 1} onClick={pages.back}>
        <ChevronLeft /> Previous
      </Button>
      Page {pages.number}
      <Button
        size="small"
        disabled={!nextCursor}
        onClick={() => nextCursor && pages.forward(nextCursor)}
      >
        Next <ChevronRight />
      </Button>
    </div>
  );
}
