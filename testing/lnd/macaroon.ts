import fs from 'node:fs';

/** The arguments of the `lncli` command that the manual gives for baking the site's macaroon. */
export function documentedBakeCommand() {
  const manual = fs.readFileSync(new URL('../../docs/going-live.md', import.meta.url), 'utf8');
  const [, command] = /^lncli (bakemacaroon [^`]+)```/m.exec(manual);
  return command.split(/[\s\\]+/).filter(Boolean);
}

export const documentedMethods = () =>
  documentedBakeCommand()
    .filter((argument) => argument.startsWith('uri:'))
    .map((uri) => uri.split('/').at(-1));
