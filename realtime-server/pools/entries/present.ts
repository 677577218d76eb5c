import { POINT } from '#domain/pools/standings.ts';
import type { ParticipantView } from '#domain/protocol/pool-views.ts';
import type { Entrant } from '../records/entrants.ts';

export const presentParticipant = (entrant: Entrant): ParticipantView => ({
  id: entrant.id,
  poolId: entrant.poolId,
  userId: entrant.userId,
  user: { id: entrant.userId, username: entrant.username },
  teamName: entrant.teamName,
  paid: true,
  currentScore: (entrant.score / POINT).toFixed(2),
  eliminated: entrant.eliminatedWeek !== null,
  eliminatedWeek: entrant.eliminatedWeek,
  rebuyUsed: entrant.rebuyWeek !== null,
  rebuyWeek: entrant.rebuyWeek,
  joinedAt: entrant.joinedAt.toISOString(),
});
