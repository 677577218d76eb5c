const LEAD = ' · account ';

/** The node keeps an invoice's description, so after a restore that still says whose it was. */
export const namingPayer = (description: string, payer: { username: string }) =>
  description + LEAD + payer.username;

/** A pool's name comes before the payer's, and may imitate the lead, so the last one counts. */
export const payerNamedIn = (description: string) =>
  description.startsWith('Stackwins ') && description.includes(LEAD)
    ? description.split(LEAD).at(-1)
    : undefined;
