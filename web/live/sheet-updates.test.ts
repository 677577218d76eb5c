import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withUpdates, withSheet } from './sheet-updates.ts';

const asSheet = (version, bySlot, partial) => ({
  entryId: 'entry',
  version,
  partial,
  tiebreakerPick: version,
  picks: Object.entries(bySlot).map(([slot, pick]) => ({ slot, pick })),
});
const bySlot = ({ picks }) => Object.fromEntries(picks.map(({ slot, pick }) => [slot, pick]));

const save = fc.record({
  picks: fc.dictionary(fc.constantFrom('a', 'b', 'c', 'd'), fc.nat(9)),
  eventIsWhole: fc.boolean(),
  answerArrives: fc.nat(99),
  eventArrives: fc.nat(99),
});

it('ends at the last save, whatever order the answers, events and fetch arrive in', () => {
  const property = fc.property(fc.array(save, { minLength: 1 }), fc.nat(), (saves, fetchedAt) => {
    const wholes = [{}];
    const arrivals = saves.flatMap(({ picks, eventIsWhole, answerArrives, eventArrives }, at) => {
      wholes.push({ ...wholes.at(-1), ...picks });
      const answer = asSheet(at + 1, picks, true);
      const event = eventIsWhole ? asSheet(at + 1, wholes.at(-1), false) : answer;
      return [
        { sheet: answer, time: answerArrives },
        { sheet: event, time: eventArrives },
      ];
    });
    let sheets;
    for (const { sheet } of arrivals.toSorted((a, b) => a.time - b.time))
      sheets = withSheet(sheets, sheet);

    const version = fetchedAt % wholes.length;
    const shown = withUpdates(asSheet(version, wholes[version], false), sheets.entry);

    expect([bySlot(shown), shown.tiebreakerPick]).toEqual([wholes.at(-1), saves.length]);
    expect([shown.picks.length, sheets.entry.version]).toEqual([
      Object.keys(wholes.at(-1)).length,
      saves.length,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('shows no part of a sheet as if it were the whole', () => {
  expect(withUpdates(undefined, withSheet({}, asSheet(1, { a: 1 }, true)).entry)).toBeUndefined();
});
