import { Users } from 'lucide-react';
import { useState } from 'react';
import type { Player } from '#domain/mechanics/lineup/players.ts';
import { countOf } from '#domain/text.ts';
import { FileImport } from '#web/features/files/FileImport.tsx';
import type { FileRequest } from '#web/features/files/use-file-reading.ts';
import { api } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

const NAMED = 8;

function Listed({ verb, players }: { verb: string; players: Player[] }) {
  const names = players
    .slice(0, NAMED)
    .map(({ name, team, active }) => `${name} (${active ? team : 'left'})`);
  return (
    <p className="text-sm">
      <strong>{`${countOf(players.length, 'player')} ${verb}. `}</strong>
      {names.join(', ')}
      {players.length > NAMED && ', and more'}
    </p>
  );
}

export function RosterImport() {
  const [open, setOpen] = useState(false);
  const { busy, run } = useAction('Error', 'Failed to update the players');
  const close = () => setOpen(false);

  async function save(sent: FileRequest) {
    await api('POST /api/admin/nfl-players', sent);
    toast('Player list updated');
    close();
  }

  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Users /> Update Player List
      </Button>
      {open && (
        <Dialog
          title="Update Player List"
          description="For every fantasy pool on the site. Unlocked picks follow a player to his new team."
          onClose={close}
        >
          <FileImport
            label="Paste a roster"
            hint="It needs the columns name, position and team. Players that it leaves out stay as they are."
            placeholder={'name, position, team\nSam Darnold, QB, SEA'}
            send={(sent) => api('POST /api/admin/nfl-players/preview', sent)}
          >
            {({ added, changed }, { sent, waiting }) => (
              <>
                <Listed verb="to add" players={added} />
                <Listed verb="to change" players={changed} />
                <Button
                  variant="primary"
                  className="w-full"
                  disabled={waiting}
                  busy={busy && 'Saving...'}
                  onClick={() => run(() => save(sent))}
                >
                  Save Players
                </Button>
              </>
            )}
          </FileImport>
        </Dialog>
      )}
    </>
  );
}
