const PLAIN = /^\w+(?: \w+)*$/;

/** Names are compared in this form, without case, width or invisible characters. */
export function foldName(name: string): string {
  if (PLAIN.test(name)) return name.toLowerCase();
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
}

export const formatNumber = (value: number) => value.toLocaleString('en-US');

export const countOf = (count: number, noun: string, plural = `${noun}s`) =>
  `${formatNumber(count)} ${count === 1 ? noun : plural}`;

const ORDINALS = new Intl.PluralRules('en-US', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (rank: number) =>
  `${formatNumber(rank)}${SUFFIXES[ORDINALS.select(rank)] ?? 'th'}`;

export const formatPoints = (score: number) => countOf(score, 'pt');

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
