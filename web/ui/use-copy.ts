import { useState } from 'react';

/** A page that is not served over HTTPS has no clipboard, so there `select` offers the text. */
export function useCopy(text: string, select: () => void) {
  const [copiedText, setCopiedText] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopiedText(text);
    } catch {
      select();
    }
  }
  return { copied: copiedText === text, copy: () => void copy() };
}
