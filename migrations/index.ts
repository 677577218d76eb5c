import type { MigrationObject } from '@mikro-orm/core';
import { Migration } from '@mikro-orm/migrations';
import poolsAndMoney from './001-pools-and-money.ts';
import ledgerGuards from './002-ledger-guards.ts';
import mechanicsAndWalletLogin from './003-mechanics-and-wallet-login.ts';
import withdrawals from './004-withdrawals.ts';
import bracketsAndLineups from './005-brackets-and-lineups.ts';
import fixtures from './006-fixtures.ts';
import recovery from './007-recovery.ts';
import reminders from './008-reminders.ts';
import chat from './009-chat.ts';
import commissioners from './010-commissioners.ts';
import playVersion from './011-play-version.ts';
import realNodes from './012-real-nodes.ts';
import keptAnswers from './013-kept-answers.ts';
import poolEndings from './014-pool-endings.ts';
import lineupTeams from './015-lineup-teams.ts';
import columnChoices from './016-column-choices.ts';
import prizeAwards from './017-prize-awards.ts';
import messageTimes from './018-message-times.ts';
import officePools from './019-office-pools.ts';
import sportingYear from './020-sporting-year.ts';
import gameDay from './021-game-day.ts';
import operators from './022-operators.ts';
import largePools from './023-large-pools.ts';
import quickResults from './024-quick-results.ts';
import packedSheets from './025-packed-sheets.ts';

const migration = (name: string, statements: string): MigrationObject & { statements: string } => ({
  name,
  statements,
  class: class extends Migration {
    up() {
      this.addSql(statements);
    }
  },
});

/** Migrations are never undone, nor edited once released. A bundle has no folder to scan. */
export const MIGRATIONS = [
  migration('001-pools-and-money', poolsAndMoney),
  migration('002-ledger-guards', ledgerGuards),
  migration('003-mechanics-and-wallet-login', mechanicsAndWalletLogin),
  migration('004-withdrawals', withdrawals),
  migration('005-brackets-and-lineups', bracketsAndLineups),
  migration('006-fixtures', fixtures),
  migration('007-recovery', recovery),
  migration('008-reminders', reminders),
  migration('009-chat', chat),
  migration('010-commissioners', commissioners),
  migration('011-play-version', playVersion),
  migration('012-real-nodes', realNodes),
  migration('013-kept-answers', keptAnswers),
  migration('014-pool-endings', poolEndings),
  migration('015-lineup-teams', lineupTeams),
  migration('016-column-choices', columnChoices),
  migration('017-prize-awards', prizeAwards),
  migration('018-message-times', messageTimes),
  migration('019-office-pools', officePools),
  migration('020-sporting-year', sportingYear),
  migration('021-game-day', gameDay),
  migration('022-operators', operators),
  migration('023-large-pools', largePools),
  migration('024-quick-results', quickResults),
  migration('025-packed-sheets', packedSheets),
];

export const isKnownMigration = (name: string) => MIGRATIONS.some((known) => known.name === name);
