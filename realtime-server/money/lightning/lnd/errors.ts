import { errorCode, reasonOf } from '#server/platform/errors.ts';

// These are gRPC's status codes. LND gives the first to any refusal that has no code of its own.
const UNKNOWN = 2;
export const NOT_FOUND = 5;
export const UNAVAILABLE = 14;

/** Returns the node's own words, without the status code that the client puts before them. */
export const detailsOf = (error: unknown) =>
  error instanceof Error && 'details' in error ? reasonOf(error.details) : reasonOf(error);

const PERMISSION_DENIED = /permission denied/;

export const isForbidden = (error: unknown) => PERMISSION_DENIED.test(detailsOf(error));

const NOT_READY = /wallet locked|starting|waiting to start|shutting down|exiting|database/;

/** Says whether LND objects to the request itself, and is not merely unable to act just now. */
export const isObjection = (error: unknown) =>
  errorCode(error) === UNKNOWN && !NOT_READY.test(detailsOf(error));

const ADVICE: [RegExp, string][] = [
  [/wallet locked/, 'LND\'s wallet is locked. Unlock it with "lncli unlock"'],
  [/starting|waiting to start/, 'LND is still starting'],
  [PERMISSION_DENIED, 'LND_MACAROON lacks a permission. Bake a new one, as Going live describes'],
  [/verification failed|cannot get macaroon|root key/, "LND_MACAROON is not one of this node's"],
  [/certificate has expired|CERT_HAS_EXPIRED/, "LND's certificate has expired. Restart LND"],
  [/altnames|ALTNAME/, "LND's certificate does not name the host in LND_SOCKET"],
  [
    /certificate|CERT/,
    "LND's certificate is not trusted. Set LND_CERT to its current tls.cert, or leave LND_CERT out if a certificate authority vouches for the node",
  ],
];

/** Says why the node cannot be used and, where the cause is a known one, what to do about it. */
export function explainFailure(error: unknown) {
  const details = detailsOf(error).replace(/\.? ?Resolution note:.*/, '');
  const advice = ADVICE.find(([pattern]) => pattern.test(details))?.[1];
  return advice ? `${advice} (${details})` : details;
}
