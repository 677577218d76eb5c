import { prepareStores } from '#testing/stores.ts';

export default () => prepareStores();
