import { z } from 'zod';
import { invalid } from '../../problem.ts';
import { blankable, excerptOf, instant } from '../../protocol/fields.ts';
import { parse } from '../../protocol/parse.ts';
import { formatTime } from '../../time/display.ts';
import type { SheetRules } from './rules.ts';

export const MAX_TEAMS = 128;

const setupInput = <Team>(team: z.ZodType<Team>) =>
  z.object({
    pickDeadline: blankable(instant()),
    teams: z.array(team).max(MAX_TEAMS).default([]),
    paired: z
      .boolean()
      .default(true)
      .describe('A form sends false, which is refused, until it has asked which regions meet'),
  });

export interface Setup {
  pickDeadline: Date;
  teams: object[];
}

/** Returns null when there are no teams yet, since they can be given later. */
export function readSetup(rules: SheetRules, sent: unknown): Setup | null {
  // A board keeps whatever it lists as its `teams`, but a request may call questions by their name.
  const { [rules.listed]: listed, ...rest } = { ...(sent as Record<string, unknown>) };
  const named = { ...rest, ...(listed !== undefined && { teams: listed }) };
  const { setup } = parse(z.object({ setup: setupInput(rules.teamInput) }), { setup: named });
  if (setup.teams.length === 0) {
    if (!setup.pickDeadline) return null;
    throw invalid(
      'setup.teams',
      `Add the ${rules.listed}, or clear the pick deadline to add both later`,
    );
  }
  const teams = rules.readTeams(setup.teams);
  if (!setup.paired) throw invalid('setup.paired', 'Choose which regions meet in the Final Four');
  if (!setup.pickDeadline) throw invalid('setup.pickDeadline', 'Pick deadline required');
  return { teams, pickDeadline: setup.pickDeadline };
}

export function checkDeadline({ pickDeadline }: Setup, now: Date) {
  if (pickDeadline > now) return;
  const message = `Nobody could pick: the deadline passed on ${formatTime(pickDeadline)}`;
  throw invalid('setup.pickDeadline', message);
}

const NAMED = 6;

export function listFirstFew(names: string[]) {
  const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : '';
  return names.slice(0, NAMED).map(excerptOf).join('; ') + more;
}

/** Words a change of teams for the pool's log, if there is any. */
export function describeNewTeams(rules: SheetRules, from: object[], to: object[]) {
  const [before = [], after = []] = [from, to].map((teams) =>
    teams.map((team) => rules.describeTeam(team)),
  );
  const what = rules.listed === 'teams' ? 'field' : rules.listed;
  const gone = before.filter((name) => !after.includes(name));
  const come = after.filter((name) => !before.includes(name));
  if (gone.length + come.length === 0)
    return String(before) === String(after) ? undefined : `Changed the order of the ${what}`;
  const parts = [
    gone.length > 0 && `out: ${listFirstFew(gone)}`,
    come.length > 0 && `in: ${listFirstFew(come)}`,
  ];
  return `Changed the ${what} (${parts.filter(Boolean).join(', ')})`;
}
