import { sql } from '#server/platform/database/sql.ts';
import { isOwnAffair } from '#domain/site-rules.ts';
import { pageOf, upperBoundOf } from '#server/platform/http/paging.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import { AdminLogLine, recordAction } from '#server/people/admin-log.ts';
import { isChange, type Route } from '#domain/protocol/route.ts';
import type { Call, Handler } from '#server/platform/http/handlers.ts';
import { Db, Writer } from '#server/platform/database/database.ts';
import { ROUTES, type Routes } from '#domain/protocol/routes.ts';

const MAX_DETAILS = 2000;
const SECRETS = new Set(['password', 'k1', 'invoice']);

/** An administrator does these as any player would. Their picks above all must stay out of the log. */
const PLAYING =
  /\/(?:sheet|sheet\/copy|picks(?:\/.*)?|join|fund|entries|leave|team-name|rebuy|split|gifts(?:\/.*)?|invites\/:code|chat|payments\/lightning|staff\/accept|pools\/:id\/disputes)$/;

/** A new route is logged unless it is listed here as something else. */
const isLogged = (key: string, route: Route) =>
  isChange(key) &&
  !route.logsItself &&
  !isOwnAffair(key) &&
  !PLAYING.test(key) &&
  !/\/feed\//.test(key);

function detailsOf({ params, body }: Call, poolId?: string) {
  const named = { ...(params as object | undefined), ...(poolId && { id: undefined }) };
  const sent = Buffer.isBuffer(body) ? { bytes: body.length } : (body as object | undefined);
  const kept = Object.entries({ ...named, ...sent }).filter(
    ([name, value]) => value !== undefined && !SECRETS.has(name),
  );
  if (kept.length === 0) return undefined;
  const text = JSON.stringify(Object.fromEntries(kept));
  return text.length > MAX_DETAILS ? `${text.slice(0, MAX_DETAILS)}…` : text;
}

/** The line is written in the transaction that makes the change, so neither stands without the other. */
const logging =
  (key: string, route: Route, handle: Handler<Route>): Handler<Route> =>
  async (call) => {
    const { site, viewer, params } = call;
    if (!viewer?.isAdmin) return handle(call);
    const [action = ''] = route.summary.split(/\. |, as /);
    const poolId = key.includes('/pools/:id') ? (params as { id: string }).id : undefined;
    const about = { id: crypto.randomUUID(), poolId, details: detailsOf(call, poolId) };
    let written = false;
    const write = async (db: Writer) => {
      await recordAction(db, viewer, action, about);
      written = true;
    };
    const answer = await handle({
      ...call,
      site: { ...site, db: site.db.withEachTransaction(write) },
    });
    if (!written) await write(site.db.writer());
    return answer;
  };

export function withAdminLog<Table extends Record<keyof Routes, unknown>>(handlers: Table): Table {
  const logged = Object.entries<Route>(ROUTES)
    .filter(([key, route]) => isLogged(key, route))
    .map(
      ([key, route]) =>
        [key, logging(key, route, handlers[key as keyof Routes] as Handler<Route>)] as const,
    );
  return { ...handlers, ...Object.fromEntries(logged) };
}

export async function readAdminLog(db: Db, { limit, cursor }: PageQuery) {
  const rows = await db.rows<AdminLogLine & Record<'actor' | 'poolName', string | null>>(sql`
    select l.*, u.username as actor, p.name as pool_name from admin_log l
    left join users u on u.id = l.actor_id left join pools p on p.id = l.pool_id
    where l.position < ${upperBoundOf(cursor)} order by l.position desc limit ${limit + 1}`);
  const { items, nextCursor } = pageOf(rows, limit, ({ position }) => position);
  const lines = items.map(({ position: _position, actorId: _actorId, createdAt, ...line }) => ({
    ...line,
    createdAt: createdAt.toISOString(),
  }));
  return { lines, nextCursor };
}
