import { Users } from 'lucide-react';
import { useState } from 'react';
import type { Player } from '#domain/mechanics/lineup/players.ts';
import { countOf } from '#domain/text.ts';
import { api, type Reply } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { FileImport, RowProblems } from '#web/ui/FileImport.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

type Preview = Reply<'POST /api/admin/nfl-players/preview'> & { file: Blob };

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
  const [preview, setPreview] = useState<Preview>();
  const { busy, run } = useAction('Error', 'Failed to update the players');

  function close() {
    setOpen(false);
    setPreview(undefined);
  }

  async function save(file: Blob) {
    await api('POST /api/admin/nfl-players', { file });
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
            onFile={async (file) =>
              setPreview({ ...(await api('POST /api/admin/nfl-players/preview', { file })), file })
            }
          />
          {preview && (
            <>
              <Listed verb="to add" players={preview.added} />
              <Listed verb="to change" players={preview.changed} />
              <RowProblems problems={preview.problems} />
              <Button
                variant="primary"
                className="w-full"
                busy={busy && 'Saving...'}
                onClick={() => run(() => save(preview.file))}
              >
                Save Players
              </Button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
