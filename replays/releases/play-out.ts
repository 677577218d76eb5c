import { DAY, HOUR } from '#domain/time/display.ts';
import { TYPE_SAMPLES } from '#testing/type-samples.ts';

/** Enters the sample results of a kept pool. One that is drawn must first reach its kickoff. */
export async function playOut(site, { id, poolType }) {
  const { drawn, results } = TYPE_SAMPLES[poolType];
  const enter = (body) => site.admin.post(`/api/pools/${id}/results`, body);
  if (!drawn) return enter(results);
  await site.goTo(site.clock.in(2 * DAY));
  const board = await site.admin.get(`/api/pools/${id}/squares`);
  await enter(results(board, board.squares[0].square));
  return site.goTo(site.clock.in(HOUR));
}
