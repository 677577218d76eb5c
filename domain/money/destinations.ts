import { invalid } from '../problem.ts';
import { decodeLnurl, encodeLnurl } from './lnurl.ts';

const ADDRESS = /^(?!\.+@)[a-z0-9_.+-]{1,64}@(?:[a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]{1,62}$/;
const MAX_ADDRESS_LENGTH = 320;
const MAX_PAY_CODE_LENGTH = 2000;
const BOLT_12 = /^₿|^ln[ori]1[^@]*$|[?&]lno=/i;
const ON_CHAIN = /^bitcoin:|^(?:bc|tb|bcrt)1[a-z0-9]{20,}$|^[13][a-z0-9]{25,34}$/i;

const USE_INSTEAD = 'Make a Lightning invoice in your wallet, or scan a withdraw code with it';

export const NOT_AN_ADDRESS = 'A Lightning address looks like name@example.com';

/**
 * Takes what is to be paid out of what people paste: a `lightning:` link, a link with a
 * `lightning` parameter, upper case, or text that a mail program has wrapped over lines.
 */
export function unwrapPasted(pasted: string): string {
  const text = pasted.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim();
  // A space inside an address stays, and is refused: without it the name may be someone else's.
  const whole = text.includes('@') && !text.includes('?') ? text : text.replace(/\s/g, '');
  const inLink = /[?&]lightning=([^&#]+)/i.exec(whole)?.[1];
  const bare = inLink?.replace('%40', '@') ?? whole.replace(/^(?:⚡|lightning:(?:\/\/)?)\s*/i, '');
  // Mixed case is left as it is, since it makes an invoice invalid.
  return bare === bare.toUpperCase() ? bare.toLowerCase() : bare;
}

/** Gives the URL that answers for a Lightning address (LUD-16) or a pay code (LUD-06). */
export function urlOfAddress(address: string): URL | undefined {
  const [name, domain] = address.split('@');
  const url = domain ? `https://${domain}/.well-known/lnurlp/${name}` : decodeLnurl(address);
  return url && URL.canParse(url) ? new URL(url) : undefined;
}

/** A pay code is too long to read, so it goes by its host. */
export const nameOfAddress = (address: string) =>
  address.includes('@') ? address : `a pay code at ${urlOfAddress(address)?.host}`;

/** A pay code counts as an address, since both give an invoice when they are asked for one. */
type Destination = { address: string } | { invoice: string };

/** Says what kind of thing was pasted into `field`. An invoice is not yet decoded. */
export function readDestination(field: string, pasted: string): Destination {
  const text = unwrapPasted(pasted).replace(/^lnurlp:(\/\/.*)/i, (_, rest: string) =>
    encodeLnurl(`https:${rest}`),
  );
  if (BOLT_12.test(text))
    throw invalid(field, `This site cannot pay BOLT 12 offers or ₿ addresses. ${USE_INSTEAD}`);
  if (ON_CHAIN.test(text))
    throw invalid(field, `This site cannot pay an on-chain address. ${USE_INSTEAD}`);

  const address = text.toLowerCase();
  if (address.startsWith('lnurl1') && !address.includes('@')) {
    if (address.length <= MAX_PAY_CODE_LENGTH && urlOfAddress(address)) return { address };
    throw invalid(field, 'That is not a valid pay code. Copy the whole of it again');
  }
  if (!address.includes('@')) {
    if (field === 'invoice' || /^ln(?:bc|tb)/.test(address)) return { invoice: text };
  } else if (address.length <= MAX_ADDRESS_LENGTH && ADDRESS.test(address) && urlOfAddress(address))
    return { address };
  throw invalid(field, NOT_AN_ADDRESS);
}

/** Prizes need a destination that can be paid again and again. */
export function readAddress(field: string, pasted: string): string {
  const destination = readDestination(field, pasted);
  if ('address' in destination) return destination.address;
  throw invalid(field, `An invoice can be paid only once. ${NOT_AN_ADDRESS}`);
}
