import { allowedBodies, signedOutBodies } from '../../faults/floods/bodies.ts';
import { endlessLines, sprawlingWorkbooks } from '../../faults/floods/files.ts';
import { bracketViewers, longLists } from '../../faults/floods/reads.ts';
import { registrations } from '../../faults/floods/registrations.ts';
import { openFloodSite } from '../../faults/floods/site.ts';
import { startChild } from '../support/child.ts';

const FLOODS = {
  'Three 2 kB workbooks, each listing a vast sheet 200 times': sprawlingWorkbooks,
  'Three files of 5 MB with no line break': endlessLines,
  "Ten lists at once of 1,000 entrants' picks over 17 weeks": longLists,
  'Three results in a bracket of 10,000, with 150 viewers': bracketViewers,
  '1,000 signed-out connections, each with an unfinished 1 MB body': signedOutBodies,
  '1,000 unfinished logins, files and sheets, each within its limit': allowedBodies,
  '1,000 registrations at once': registrations,
};

/** The fault suite's floods, each against a server that has just started. One that fails is ∞. */
export async function floods({ postgres }) {
  const [world, prober] = [await openFloodSite(postgres), await startChild('prober', {})];
  const rows = [];
  try {
    for (const [name, prepare] of Object.entries(FLOODS)) {
      const flood = await prepare(world);
      await world.restart();
      await prober.ask('watch', world.site.port);
      const finished = await world.whilePicking(flood).then(
        ({ saves }) => saves.every((outcome) => outcome === '200'),
        () => false,
      );
      const longest = Number(await prober.ask('longest'));
      const work = `Longest health check: ${name} (peak memory ${Math.round(world.site.peakMemory())} MB)`;
      rows.push({ work, unit: 'ms', atMost: 250, ours: finished ? longest : Infinity });
      await world.restart();
    }
  } finally {
    await Promise.all([world.stop(), prober.stop()]);
  }
  return rows;
}
