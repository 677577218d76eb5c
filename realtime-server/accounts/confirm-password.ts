import type { Site } from '../platform/site.ts';
import { passwordMatches } from './passwords.ts';
import type { Viewer } from './sessions.ts';

/** For someone who is already signed in. Wrong guesses count against their session. */
export async function confirmPassword(
  { limits }: Site,
  viewer: Viewer,
  stored: string,
  typed: string,
) {
  await limits.spend('passwordGuesses', viewer.sessionId);
  const matches = await passwordMatches(stored, typed);
  if (matches) await limits.forgive('passwordGuesses', viewer.sessionId);
  return matches;
}
