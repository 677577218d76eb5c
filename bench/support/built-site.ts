import fs from 'node:fs';
import { runCommand } from '#testing/process.ts';

const PROFILE = process.env.BENCH_PROFILE;
const PROFILING = ['sh', '-c', `exec "$0" --cpu-prof --cpu-prof-dir="${PROFILE}" "$@"`];

/** The built server, as an operator runs it. It starts in a folder that has no `.env`. */
export async function startBuilt(variables) {
  const site = {
    async start() {
      site.command = runCommand(variables, import.meta.dirname, [], PROFILE ? PROFILING : []);
      process.once('exit', site.stop);
      site.port = Number(new URL((await site.command.ready()).url).port);
    },
    stop: () => {
      process.off('exit', site.stop);
      return site.command.stop(PROFILE ? 'SIGTERM' : 'SIGKILL');
    },
    /** The most that it has held since it started, in MB. Only Linux keeps this figure. */
    peakMemory() {
      const status = fs.readFileSync(`/proc/${site.command.pid}/status`, 'utf8');
      return /VmHWM:\s+(\d+)/.exec(status)[1] / 1024;
    },
  };
  await site.start();
  return site;
}
