import { z } from 'zod';
import { MAX_AMOUNT_SATS } from '#domain/money/sats.ts';
import { password, username } from '#domain/protocol/accounts.ts';
import { formatNumber } from '#domain/text.ts';
import { StartupError } from './errors.ts';

function wholeNumber(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${formatNumber(max)}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(min, error).max(max, error));
}

export const oneOf = <const Values extends string[]>(...values: Values) =>
  z.enum(values, `must be ${values.join(' or ')}`);

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address', abort: true })
  .refine((text) => new URL(text).href === `${new URL(text).origin}/`, {
    error: 'must have no path, query or login',
  })
  .transform((text) => new URL(text).origin);

const LOCAL_PROVIDER = /^([a-z0-9.-]+)=\[?([^\s=[\]]+)\]?:(\d{1,5})$/i;

/** Reads pairs such as `wallet.example=10.0.0.5:443`, with commas between them. */
const localProviders = z
  .string()
  .transform((text) => text.split(',').map((pair) => pair.trim()))
  .refine((pairs) => pairs.every((pair) => LOCAL_PROVIDER.test(pair)), {
    error: 'must be pairs of name=host:port, with commas between them',
  })
  .transform((pairs) =>
    pairs.map((pair) => {
      const [, name = '', host = '', port] = LOCAL_PROVIDER.exec(pair) ?? [];
      return { name: name.toLowerCase(), host, port: Number(port) };
    }),
  );

const SENDER = /^(?:[^\s<>@]+@[^\s<>@]+|[^<>\p{Cc}]*<[^\s<>@]+@[^\s<>@]+>)$/u;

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
  LOCAL_ADDRESS_PROVIDERS: localProviders.default([]),
  INVOICE_EXPIRY_SECONDS: wholeNumber(1, 86_400).default(900),
  DAILY_WITHDRAWAL_LIMIT_SATS: wholeNumber(1, 1000 * MAX_AMOUNT_SATS).default(5_000_000),
  ADMIN_USERNAME: username.default('admin'),
  ADMIN_PASSWORD: password.optional(),
  POOL_CREATION_FEE_SATS: wholeNumber(0, MAX_AMOUNT_SATS).default(1000),
  PAYOUT_REVIEW_MINUTES: wholeNumber(0, 43_200).optional(),
  MAX_POOL_SIZE: wholeNumber(2, 100_000).optional(),
  SCORE_FEED: oneOf('off', 'espn').default('off'),
  SCORE_FEED_URL: origin.default('https://site.api.espn.com'),
  PRICE_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: 'must be an smtp:// or smtps:// address' })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(SENDER, 'must be an address, or a name and one in <brackets>')
    .optional(),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,200}$/, 'must be 16 to 200 ASCII characters, with no spaces')
    .optional(),
  SHUTDOWN_DELAY_SECONDS: wholeNumber(0, 300).default(0),
});

export type Variables = Record<string, string | undefined>;

/** An empty variable counts as unset, and a bad one stops the start by name. */
export function parseVariables<Read>(schema: z.ZodType<Read>, variables: Variables) {
  const given = Object.entries(variables).filter(([, value]) => value !== '');
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new StartupError(`Bad setting ${String(issue?.path[0])}: ${issue?.message}`);
}

export function readSiteSettings(variables: Variables, { practice }: { practice: boolean }) {
  const env = parseVariables(environment, variables);
  if (env.SMTP_URL && !env.MAIL_FROM)
    throw new StartupError('Bad setting MAIL_FROM: SMTP_URL needs it');
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: env.PUBLIC_URL,
    https: env.PUBLIC_URL?.startsWith('https:') ?? false,
    trustedProxies: env.TRUST_PROXY,
    dataDir: env.DATA_DIR,
    databaseUrl: env.DATABASE_URL,
    practice,
    /** Only the demo command sets it. */
    demo: false,
    localAddressProviders: env.LOCAL_ADDRESS_PROVIDERS,
    invoiceLifetimeMs: env.INVOICE_EXPIRY_SECONDS * 1000,
    dailyWithdrawalLimitSats: env.DAILY_WITHDRAWAL_LIMIT_SATS,
    adminUsername: env.ADMIN_USERNAME,
    adminPassword: env.ADMIN_PASSWORD,
    poolCreationFeeSats: env.POOL_CREATION_FEE_SATS,
    payoutReviewMinutes: env.PAYOUT_REVIEW_MINUTES ?? (practice ? 0 : 60),
    maxPoolSize: env.MAX_POOL_SIZE,
    scoreFeedUrl: env.SCORE_FEED === 'off' ? undefined : env.SCORE_FEED_URL,
    priceUrl: env.PRICE_URL,
    mail: env.SMTP_URL && env.MAIL_FROM ? { url: env.SMTP_URL, from: env.MAIL_FROM } : undefined,
    rateLimits: env.RATE_LIMITS === 'on',
    logLevel: env.LOG_LEVEL,
    metricsToken: env.METRICS_TOKEN,
    shutdownDelayMs: env.SHUTDOWN_DELAY_SECONDS * 1000,
  };
}

export type Settings = ReturnType<typeof readSiteSettings>;
