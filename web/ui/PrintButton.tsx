import { Printer } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { create } from 'zustand';
import { Button } from './Button.tsx';

/** A page may have several things to print, and the one last asked for is on the paper. */
const printing = create<{ id?: string | undefined }>(() => ({}));

/** Prints its `children` alone, on a wide page. So does the browser's own command, for the first. */
export function PrintButton({ children }: { children: ReactNode }) {
  const id = useId();
  const chosen = printing((state) => state.id === id);
  useEffect(() => {
    const offer = () => flushSync(() => printing.setState((state) => ({ id: state.id ?? id })));
    addEventListener('beforeprint', offer);
    return () => {
      removeEventListener('beforeprint', offer);
      if (printing.getState().id === id) printing.setState({ id: undefined });
    };
  }, [id]);

  function print() {
    flushSync(() => printing.setState({ id }));
    window.print();
  }

  return (
    <>
      <Button size="small" onClick={print}>
        <Printer /> Print
      </Button>
      {chosen && createPortal(<div data-paper>{children}</div>, document.body)}
    </>
  );
}
