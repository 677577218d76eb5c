import pg from 'pg';
import { freePort, runSql, startPostgres } from '#testing/postgres.ts';
import { runCommand } from '#testing/process.ts';
import { findPostgres } from '#testing/programs.ts';
import { ADMIN_PASSWORD } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';

/** Each server signs in to PostgreSQL under its own name, which tells their connections apart. */
async function prepareServer(name, postgresUrl) {
  await runSql(postgresUrl, `create role ${name} superuser login`);
  const PORT = String(await freePort());
  const DATABASE_URL = `${postgresUrl.replace('postgres@', `${name}@`)}/postgres`;
  let command;
  return {
    name,
    url: `http://127.0.0.1:${PORT}`,
    start() {
      command = runCommand({ PORT, DATABASE_URL, ADMIN_PASSWORD, LOG_LEVEL: 'warn' });
      return command.ready();
    },
    kill: () => command?.stop('SIGKILL'),
    log: () => command.output.stdout,
  };
}

/** An empty PostgreSQL of its own, and two server processes that are yet to start. */
export async function prepareCluster() {
  const postgres = await startPostgres(findPostgres());
  const servers = [
    await prepareServer('east', postgres.url),
    await prepareServer('west', postgres.url),
  ];
  const rows = (statement) => runSql(postgres.url, statement);

  /**
   * Holds the statement's locks during `work`, which is given a way to wait until a server is
   * blocked by them, or behind some other backend.
   */
  async function holding(statement, work) {
    const holder = new pg.Client(postgres.url);
    // A restart of PostgreSQL takes this connection too.
    holder.on('error', () => undefined);
    await holder.connect();
    const isBlocked = async (name, behind) => {
      await holder.query('select pg_stat_clear_snapshot()');
      const { rows: waiting } = await holder.query(
        `select pid from pg_stat_activity
        where usename = $1 and coalesce($2, pg_backend_pid()) = any(pg_blocking_pids(pid))`,
        [name, behind],
      );
      return waiting[0]?.pid;
    };
    try {
      await holder.query(`begin; ${statement}`);
      return await work(({ name }, behind) =>
        eventually(() => isBlocked(name, behind), `${name} to wait for a lock`),
      );
    } finally {
      await holder.end();
    }
  }

  return {
    servers,
    rows,
    holding,
    restartPostgres: (whileDown) => postgres.restart(whileDown),
    async stop() {
      await Promise.all(servers.map((server) => server.kill()));
      postgres.stop();
    },
  };
}
