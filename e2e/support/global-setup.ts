import { postgresForTests } from '#testing/programs.ts';
import { prepareStores } from '#testing/stores.ts';

export default function globalSetup() {
  // Each test has a site of its own, which starts far sooner on a server that is already running.
  const postgres = postgresForTests();
  process.env.TEST_DATABASE = postgres ? 'postgres' : 'embedded';
  return prepareStores(postgres);
}
