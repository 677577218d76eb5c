import { LRUCache } from 'lru-cache';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Database, Tx, Writer } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { signal } from '#server/platform/streams/outbox.ts';
import { hashToken, newToken } from '#server/platform/tokens.ts';
import { UserSession } from './entities.ts';

/** A session outlasts a month away from the season, and each day's use starts it again. */
export const SESSION_LIFETIME = 90 * DAY;

interface Session extends Viewer {
  expiresAt: Date;
  /** Holds the count of evictions when it was read. A later one for its user makes it stale. */
  evictionsBefore?: number;
}

export function startSession(tx: Tx, userId: string): string {
  const token = newToken();
  const createdAt = tx.now();
  const expiresAt = after(createdAt, SESSION_LIFETIME);
  tx.em.create(UserSession, { userId, sessionToken: hashToken(token), expiresAt, createdAt });
  return token;
}

/** Every server forgets the user's cached sessions and checks their sockets again. */
export const recheckSessions = (tx: Tx, userId: string) => signal(tx, `account:${userId}`);

export async function endSessions(tx: Tx, viewer: Viewer, which: 'this' | 'others') {
  const id = which === 'this' ? viewer.sessionId : { $ne: viewer.sessionId };
  await tx.em.nativeDelete(UserSession, { userId: viewer.id, id });
  recheckSessions(tx, viewer.id);
}

export async function endEverySession(tx: Tx, userId: string) {
  await tx.em.nativeDelete(UserSession, { userId });
  recheckSessions(tx, userId);
}

export const pruneSessions = (db: Writer) =>
  db.em.nativeDelete(UserSession, { expiresAt: { $lte: db.now() } });

/** Says who holds a token, mostly without asking the database. */
export class Sessions {
  private readonly cache = new LRUCache<string, Session>({ max: 100_000, ttl: MINUTE });
  private evictions = 0;
  /** Keeps each user's latest eviction for longer than any session that was cached before it. */
  private readonly evicted = new LRUCache<string, number>({ ttl: 2 * MINUTE, ttlAutopurge: true });

  constructor(private readonly db: Database) {
    db.events.on('signal', (name) => {
      if (name.startsWith('account:'))
        this.evicted.set(name.slice('account:'.length), ++this.evictions);
    });
    db.events.on('signalsLost', () => {
      this.evictions++;
      this.cache.clear();
    });
  }

  async viewerOf(token: string | undefined): Promise<Viewer | null> {
    if (!token) return null;
    const hash = hashToken(token);
    const now = this.db.clock.now();
    const cached = this.cache.get(hash);
    const session = cached && this.isCurrent(cached, now) ? cached : await this.load(hash, now);
    if (session && session.expiresAt < after(now, SESSION_LIFETIME - DAY)) {
      session.expiresAt = after(now, SESSION_LIFETIME);
      const { sessionId, expiresAt } = session;
      await this.db.writer().em.nativeUpdate(UserSession, sessionId, { expiresAt });
    }
    return session ?? null;
  }

  private async load(hash: string, now: Date): Promise<Session | undefined> {
    const evictionsBefore = this.evictions;
    const [session] = await this.db.reader().rows<Omit<Session, 'evictionsBefore'>>(hotSql`
      select u.id, u.username, u.is_admin, u.suspension, s.id as session_id, s.expires_at
      from user_sessions s join users u on u.id = s.user_id
      where s.session_token = ${hash} and s.expires_at > ${now}`);
    // A logout that landed during the read may have ended this very session.
    if (!session || this.evictions !== evictionsBefore) return session;
    const cached = { ...session, evictionsBefore };
    this.cache.set(hash, cached);
    return cached;
  }

  private isCurrent({ id, expiresAt, evictionsBefore = 0 }: Session, now: Date) {
    return expiresAt > now && (this.evicted.get(id) ?? 0) <= evictionsBefore;
  }
}
