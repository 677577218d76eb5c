import { postgresForTests } from './programs.ts';
import { prepareStores } from './stores.ts';

export default () => prepareStores(postgresForTests());
