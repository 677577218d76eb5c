import { create } from 'qrcode';
import { useMemo } from 'react';

const QUIET_ZONE = 4;

/** The code is dark on white in both themes, since some wallets cannot read an inverted one. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = useMemo(() => {
    const { modules } = create(text, { errorCorrectionLevel: 'L' });
    const squares = [...modules.data].map((dark, index) =>
      dark ? `M${index % modules.size} ${Math.floor(index / modules.size)}h1v1h-1z` : '',
    );
    return { size: modules.size + 2 * QUIET_ZONE, path: squares.join('') };
  }, [text]);

  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto w-full max-w-64 rounded-2xl bg-white"
    >
      <path d={path} fill="#000" />
    </svg>
  );
}
