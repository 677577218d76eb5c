import { PASSWORD } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';
import { outcomeOf, tally, times } from './site.ts';

/** A thousand people register at once, and someone else opens the home page after the first. */
export const registrations =
  ({ site }) =>
  async () => {
    const outcomes = [];
    const registering = times(1000, async (index) => {
      const form = { username: `newcomer-${index}`, password: PASSWORD };
      outcomes.push(await outcomeOf(site, 'POST', '/api/auth/register/username', null, form));
    });
    await eventually(() => outcomes.length > 0, 'the first registration');
    const page = await outcomeOf(site, 'GET', '/');
    const answeredBeforePage = outcomes.length;
    await registering;
    return { answers: tally(outcomes), page, answeredBeforePage };
  };
