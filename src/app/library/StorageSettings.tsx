import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MEGABYTE } from '../../storage/files/limits.ts';
import { askForPersistence, storageFacts } from '../../storage/persistence.ts';
import { Row, Rows } from '../../ui/kit/fields.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { toast } from '../../ui/kit/messages.tsx';
import { BackupSheet } from './BackupSheet.tsx';
import { openImport } from './shelves.ts';
import { libraryTexts } from './texts.ts';
import { transferTexts } from './transfer-texts.ts';

/** The settings screen's section on storage. */
export function StorageSettings(): JSX.Element {
  const texts = transferTexts.value;
  const facts = useNeeded(storageFacts, []);
  const [granted, setGranted] = useState(false);
  const [backingUp, setBackingUp] = useState(false);
  const persistent = granted || facts?.persistent;
  const usage = facts?.usage ?? null;

  async function ask(): Promise<void> {
    const answer = await askForPersistence();
    setGranted(answer);
    toast(answer ? texts.persistentDetail : texts.declined);
  }

  return (
    <>
      <h2>{texts.storage}</h2>
      <Rows>
        <Row
          icon="download"
          title={libraryTexts.value.backup}
          detail={texts.backupDetail}
          onPress={() => setBackingUp(true)}
        />
        <Row
          icon="plus"
          title={libraryTexts.value.import}
          detail={texts.importDetail}
          onPress={() => openImport('elsewhere')}
        />
        {usage !== null && (
          <Row icon="coins" title={texts.used(Math.max(0.1, usage / MEGABYTE))} detail={texts.usedDetail} />
        )}
        {persistent === true && (
          <Row icon="anchor" title={texts.persistent} detail={texts.persistentDetail} />
        )}
        {persistent === false && (
          <Row icon="flag" title={texts.evictable} detail={texts.evictableDetail} onPress={ask} />
        )}
        {persistent === null && <Row icon="question" title={texts.unknowable} />}
      </Rows>
      {backingUp && <BackupSheet onClose={() => setBackingUp(false)} />}
    </>
  );
}
