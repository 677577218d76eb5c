import { MINUTE } from '#domain/time/display.ts';

/** The picture holds only these words, which name nobody but the winner. */
export interface WinWords {
  name: string;
  feat: string;
  prize: string;
  detail: string;
}

const SIZE = 1080;
const MARGIN = 90;

async function drawWin({ name, feat, prize, detail }: WinWords) {
  const canvas = new OffscreenCanvas(SIZE, SIZE);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw the picture');
  const glow = pen.createLinearGradient(0, 0, SIZE, SIZE);
  glow.addColorStop(0, '#4a2804');
  glow.addColorStop(0.6, '#0b0d12');
  pen.fillStyle = glow;
  pen.fillRect(0, 0, SIZE, SIZE);
  const lines = [
    ['Stackwins', 150, 56, '#f7931a'],
    [name, 400, 88, '#ffffff'],
    [feat, 490, 56, '#c9ceda'],
    [prize, 690, 150, '#f7931a'],
    [detail, 790, 52, '#ffffff'],
    ['Stack wins. Stack sats.', 990, 44, '#a3aabb'],
  ] as const;
  for (const [text, top, size, color] of lines) {
    const room = SIZE - 2 * MARGIN;
    pen.font = `800 ${size}px system-ui, sans-serif`;
    const scale = Math.max(0.5, Math.min(1, room / pen.measureText(text).width));
    pen.font = `800 ${size * scale}px system-ui, sans-serif`;
    pen.fillStyle = color;
    pen.fillText(text, MARGIN, top, room);
  }
  return new File([await canvas.convertToBlob()], 'stackwins.png', { type: 'image/png' });
}

/** Opens the device's own sharing where it takes pictures, and otherwise saves the picture. */
export async function shareWin(words: WinWords) {
  const picture = await drawWin(words);
  if (navigator.canShare?.({ files: [picture] })) {
    await navigator.share({ files: [picture] }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
    });
    return;
  }
  const href = URL.createObjectURL(picture);
  Object.assign(document.createElement('a'), { href, download: picture.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
