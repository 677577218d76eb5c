import type { IncomingMessage } from 'node:http';
import { parse } from 'cookie';
import type { CookieOptions, Response } from 'express';
import { DAY } from '#domain/time/display.ts';
import type { Settings } from '../settings.ts';

export const SESSION_COOKIE = 'stackwins_session';

export const readCookie = ({ headers }: IncomingMessage, name: string) =>
  parse(headers.cookie ?? '')[name];

export const sessionToken = (request: IncomingMessage) => readCookie(request, SESSION_COOKIE);

export const cookieOptions = ({ https }: Settings): CookieOptions => ({
  httpOnly: true,
  sameSite: 'lax',
  secure: https,
});

/** The cookie lasts as long as browsers allow. The server decides when the session ends. */
export function setSessionCookie(response: Response, settings: Settings, token: string) {
  response.cookie(SESSION_COOKIE, token, { ...cookieOptions(settings), maxAge: 400 * DAY });
}
