import { PoolGame } from '#server/pools/records/games.ts';
import { respellPicks } from './players.ts';
import { forgetGrading } from './mid-week.ts';
import { survives } from '#domain/mechanics/elimination/season.ts';
import {
  sortTeamBatch,
  survivorSheetInput,
  type TeamPickView,
} from '#domain/mechanics/elimination/sheet.ts';
import {
  hasLocked,
  nflTeamKey,
  spanOfSurvivor,
  type Week,
} from '#domain/mechanics/elimination/weeks.ts';
import { matchupName, slotOfGame } from '#domain/pools/games.ts';
import { lockMoment, type Slot } from '#domain/pools/slots.ts';
import { POINT } from '#domain/pools/standings.ts';
import { type Wait, waitFor, weeklyWaits } from '#domain/pools/waits.ts';
import { weekName, weekNumber, weeksOf } from '#domain/pools/weeks.ts';
import { conflict, conflictAt } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { entriesShortOf } from '../counting.ts';
import { eachSheet } from '../each-sheet.ts';
import { defineEngine } from '../engine.ts';
import { slotsOf } from '../loaded-pool.ts';
import { presentPickBase } from '../pick-table.ts';
import { autoPickTeams, slotsPastLastLock } from './auto-pick.ts';
import { type LoadedSurvivor, weeksIn } from './board.ts';
import { countByEntry, splitPicks } from './counts.ts';
import { ClosedWeek, SurvivorGrading, SurvivorWeek, teamPicks, WeeklyPick } from './entities.ts';
import { gradeSeason, gradeWhatIsNew } from './grade.ts';
import { survivorOutlook } from './outlook.ts';
import { recordSurvivorResults } from './record-results.ts';

/** Only the grading of a week ends a Survivor, however many games are left or decided. */
function survivorWaits(loaded: LoadedSurvivor): Wait[] {
  const { pool, board } = loaded;
  if (board.some(({ endsPlay }) => endsPlay)) return [];

  const { lockedThrough } = pool;
  const weekly = weeklyWaits(
    { ...spanOfSurvivor(pool), lockedThrough, rounds: [] },
    slotsOf(loaded),
  );
  const holder = board.find(({ hold }) => hold);
  if (!holder?.hold) return weekly.length > 0 ? weekly : [waitFor('results')];

  // With nobody in, no pick is due, and a result is due only if no deadline closes the rebuys.
  const needed = ({ need }: Wait) =>
    !holder.nobodyIn || need === 'games' || (need === 'results' && !holder.hold?.until);
  return [holder.hold, ...weekly.filter(needed)];
}

/** Two teams share a game's slot, and all of them share that of a week without games. */
function slotsOfWeek({ number, options, complete }: Week<PoolGame>) {
  const slots = new Map<string, Slot>();
  for (const { game, slot: key, locksAt } of options.values()) {
    if (slots.has(key)) continue;
    const slot = game
      ? slotOfGame(game)
      : { key, week: weekName(number), locksAt, decided: false, untimed: !locksAt };
    // A game that nobody still needs is not waited for.
    slot.decided ||= complete;
    slots.set(key, slot);
  }
  return [...slots.values()];
}

/** A pick names a week and a team. Its slot, and so its lock, is that team's game. */
function optionFinder(loaded: LoadedSurvivor) {
  const weeks = new Map(weeksIn(loaded).map((week) => [week.number, week]));
  return (week: number | string, team: string) =>
    weeks.get(Number(week))?.options.get(nflTeamKey(team));
}

const picksByTeam = (db: Db, { pool }: LoadedSurvivor, chosen = sql`true`) =>
  db.rows<{ week: number; pick: string; picks: number }>(sql`
    select week, pick, count(*) as picks from weekly_picks
    where participant_id in (select id from pool_participants where pool_id = ${pool.id})
      and ${chosen} group by 1, 2`);

/** A game in a skipped week would put out everyone who has moved on to a later week. */
function refuseSkippedWeeks({ board, games }: LoadedSurvivor) {
  const skipped = new Set(board.flatMap((record) => (record.skipped ? weekName(record.week) : [])));
  const late = games.find(({ week }) => skipped.has(week));
  if (!late) return;
  const reason = `${late.week} was skipped when a later week locked, so it cannot be given games`;
  throw conflictAt('edit_refused', 'games', reason);
}

export const eliminationEngine = defineEngine<SurvivorWeek[]>({
  entities: [WeeklyPick, SurvivorWeek, ClosedWeek, SurvivorGrading],
  loadBoard: (db, pool) => db.em.find(SurvivorWeek, { poolId: pool.id }),
  presentBoard: ({ board }) => ({
    weeks: board
      .toSorted((a, b) => a.week - b.week)
      .map(({ week, lockedAt, results, complete, skipped, splitVotes }) => ({
        week,
        lockedAt: lockedAt?.toISOString() ?? null,
        results,
        complete,
        skipped,
        splitVotes,
      })),
  }),
  recordResults: recordSurvivorResults,
  splitPicks,
  afterLocks: gradeWhatIsNew,
  afterClose: forgetGrading,
  recount: gradeSeason,
  outlook: survivorOutlook,
  autoPick: autoPickTeams,
  autoPickSlots: slotsPastLastLock,
  waits: survivorWaits,

  slots: (loaded) => weeksIn(loaded).flatMap(slotsOfWeek),

  counts: {
    byEntry: countByEntry,
    wanted: (_loaded, slots) => weeksOf(slots).length,

    unpicked(db, _loaded, entryIds, open) {
      const picks = sql`weekly_picks
        where participant_id = any(${entryIds}) and week = ${weekNumber(open[0].week)}`;
      return entriesShortOf(db, entryIds, open, 1, picks);
    },

    async bySlot(db, loaded, slots) {
      const optionOf = optionFinder(loaded);
      const counts = new Map(slots.map(({ key }) => [key, 0]));
      const chosen = sql`week = any(${weeksOf(slots).map(weekNumber)})`;
      for (const { week, pick, picks } of await picksByTeam(db, loaded, chosen)) {
        const slot = optionOf(week, pick)?.slot ?? '';
        if (counts.has(slot)) counts.set(slot, (counts.get(slot) ?? 0) + picks);
      }
      return counts;
    },
  },

  async readPicks(db, loaded, entryIds, slots) {
    const optionOf = optionFinder(loaded);
    const wanted = slots && new Set(slots.map(({ key }) => key));
    const stored = (await teamPicks.read(db, entryIds)).toSorted(
      (a, b) => Number(a.slot) - Number(b.slot),
    );
    return stored.flatMap((pick): TeamPickView | [] => {
      const option = optionOf(pick.slot, pick.pick);
      if (!option || wanted?.has(option.slot) === false) return [];
      const { team, slot, game, result, locksAt } = option;
      const week = weekName(Number(pick.slot));
      const isCorrect = result && survives(result, loaded.pool);
      const lockDate = locksAt?.toISOString() ?? null;
      return {
        ...presentPickBase(pick, isCorrect ? POINT : 0),
        slot,
        slotName: game ? matchupName(game) : week,
        week,
        pick: team,
        isCorrect,
        pickType: 'team',
        teamName: team,
        result: result ?? 'pending',
        lockDate,
        pickDeadline: lockDate,
        locked: hasLocked(option, lockMoment(loaded.pool, db.now())),
        eliminated: isCorrect === false,
      };
    });
  },

  savePicks: (tx, loaded, sheets) =>
    eachSheet(sheets, async (body, entry) => {
      const { picks } = parse(survivorSheetInput, body);
      if (entry.eliminatedWeek !== null)
        throw conflict('eliminated', 'You have been eliminated, so you cannot pick');
      const held = new Map(
        (await teamPicks.read(tx, [entry.id])).map(({ slot, pick }) => [Number(slot), pick]),
      );
      const moment = lockMoment(loaded.pool, tx.now());
      const { changes, refused } = sortTeamBatch(picks, held, weeksIn(loaded), moment);
      const participantId = entry.id;
      const rows = changes.map(({ week, pick }) => ({ participantId, slot: String(week), pick }));
      await teamPicks.save(tx, rows);
      return { sent: picks.length, refused };
    }),

  async afterEdit(tx, loaded) {
    refuseSkippedWeeks(loaded);
    await forgetGrading(tx, loaded.pool.id);
    const optionOf = optionFinder(loaded);
    const picks = await picksByTeam(tx, loaded);
    await respellPicks(tx, loaded, new Set(picks.map(({ pick }) => pick)));
    const gone = picks.filter(({ week, pick }) => !optionOf(week, pick));
    const cleared = await tx.rows<{ participantId: string }>(sql`
      delete from weekly_picks
      where participant_id in (select id from pool_participants where pool_id = ${loaded.pool.id})
        and week || ' ' || pick = any(${gone.map(({ week, pick }) => `${week} ${pick}`)})
      returning participant_id`);
    return [...new Set(cleared.map(({ participantId }) => participantId))];
  },
});
