import { z } from 'zod';
import { MAX_AMOUNT_SATS } from '#domain/money/sats.ts';
import { MAX_SIZE_ON_CREATE, MAX_SIZE_ON_EDIT } from '#domain/pools/term-faults.ts';
import { password, username } from '#domain/protocol/accounts.ts';
import { formatNumber } from '#domain/text.ts';
import { StartupError } from './startup-error.ts';

function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${formatNumber(max)}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error));
}

const oneOf = <const Values extends [string, ...string[]]>(...values: Values) =>
  z.enum(values, `must be ${values.join(' or ')}`);

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address', abort: true })
  .refine((text) => new URL(text).href === `${new URL(text).origin}/`, {
    error: 'must have no path, query or login',
  })
  .transform((text) => new URL(text).origin);

const environment = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(3000),
  PUBLIC_URL: origin.optional(),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  DATA_DIR: z.string().default('./stackwins-data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a postgres:// address')
    .optional(),
  LIGHTNING_BACKEND: oneOf('practice').default('practice'),
  ADMIN_USERNAME: username.default('admin'),
  ADMIN_PASSWORD: password.optional(),
  POOL_CREATION_FEE_SATS: wholeNumber(0, MAX_AMOUNT_SATS).default(1000),
  PAYOUT_REVIEW_MINUTES: wholeNumber(0, 43_200).optional(),
  MAX_POOL_SIZE: wholeNumber(2, 100_000).optional(),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
});

export function readSettings(variables: Record<string, string | undefined>) {
  const given = Object.entries(variables).filter(([, value]) => value !== '');
  const result = environment.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new StartupError(`Bad setting ${String(issue?.path[0])}: ${issue?.message}`);
  }

  const env = result.data;
  const practice = env.LIGHTNING_BACKEND === 'practice';
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: env.PUBLIC_URL,
    https: env.PUBLIC_URL?.startsWith('https:') ?? false,
    trustedProxies: env.TRUST_PROXY,
    dataDir: env.DATA_DIR,
    databaseUrl: env.DATABASE_URL,
    lightningBackend: env.LIGHTNING_BACKEND,
    practice,
    adminUsername: env.ADMIN_USERNAME,
    adminPassword: env.ADMIN_PASSWORD,
    poolCreationFeeSats: env.POOL_CREATION_FEE_SATS,
    payoutReviewMinutes: env.PAYOUT_REVIEW_MINUTES ?? (practice ? 0 : 60),
    maxPoolSizeOnCreate: env.MAX_POOL_SIZE ?? MAX_SIZE_ON_CREATE,
    maxPoolSizeOnEdit: env.MAX_POOL_SIZE ?? MAX_SIZE_ON_EDIT,
    rateLimits: env.RATE_LIMITS === 'on',
    logLevel: env.LOG_LEVEL,
  };
}

export type Settings = ReturnType<typeof readSettings>;
