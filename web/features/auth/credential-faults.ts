import { login, registration } from '#domain/protocol/accounts.ts';
import { parse } from '#domain/protocol/parse.ts';
import { faultsOf } from '#web/ui/forms.ts';

export const credentialFaults = (mode: 'login' | 'register', values: unknown) =>
  faultsOf(() => parse(mode === 'login' ? login : registration, values));
