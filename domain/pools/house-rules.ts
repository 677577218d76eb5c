const linesOf = (text: string | null) => (text ?? '').split('\n').filter((line) => line.trim());

/** Words a change for the pool's log, with the lines that went and came, so that none is lost. */
export function describeHouseRulesChange(old: string | null, next: string | null) {
  if (old === next) return undefined;
  const [before, after] = [linesOf(old), linesOf(next)];
  const quote = (verb: string, lines: string[], others: string[]) => {
    const own = lines.filter((line) => !others.includes(line));
    return own.length > 0 ? ` ${verb}: ${own.map((line) => `"${line}"`).join(', ')}` : '';
  };
  const changes = quote('Removed', before, after) + quote('Added', after, before);
  return changes ? `Changed the house rules.${changes}` : 'Rearranged the house rules';
}
