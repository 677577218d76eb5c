import { ROUNDS } from '#domain/mechanics/series-prediction/series.ts';
import { Card } from '#web/ui/Card.tsx';

export default function SettingsFields() {
  return (
    <Card title="MLB Playoff Scoring">
      <table className="w-full text-sm">
        <thead className="text-muted">
          <tr className="*:pb-1 *:font-medium *:wrap-normal">
            <th className="text-left">Round</th>
            <th className="pl-3 text-right">Winner</th>
            <th className="pl-3 text-right">Games</th>
          </tr>
        </thead>
        <tbody>
          {ROUNDS.map(({ name, points: [winner, games] }) => (
            <tr key={name} className="border-t *:py-1.5">
              <td>{name}</td>
              <td className="text-right font-semibold">{winner}</td>
              <td className="text-right font-semibold">+{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-sm text-muted">
        Each round offers 12 points, 48 in all. The bonus for the number of games counts only with
        the right winner. You add the series on the pool's page, round by round.
      </p>
    </Card>
  );
}
