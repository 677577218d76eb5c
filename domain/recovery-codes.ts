export const CODES_IN_A_SET = 10;

/** This is Crockford's base 32, which has no letter that is easily taken for a digit. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** That makes 80 bits, which are too many to guess even from a stolen hash. */
export const CODE_LENGTH = 16;

/** Forgives the slips that come from copying a code off paper. */
export const canonicalCode = (typed: string) =>
  typed
    .toUpperCase()
    .replaceAll(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll(/[IL]/g, '1');

export const isCode = (text: string) =>
  new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(text);

export const groupCode = (code: string) => code.replaceAll(/.{4}(?=.)/g, '$&-');
