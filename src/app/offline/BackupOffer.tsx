import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/kit/Button.tsx';
import { useLoaded } from '../../ui/kit/loading.tsx';
import { BackupSheet } from '../library/BackupSheet.tsx';
import { noteMoment, resultsToBackUp } from './backup-reminder.ts';
import { offlineTexts } from './texts.ts';

/** A note over home's picture, where the browser may erase results that no backup holds. */
export function BackupOffer(): JSX.Element | null {
  const [step, setStep] = useState<'offer' | 'sheet' | 'closed'>('offer');
  const results = useLoaded(resultsToBackUp, []);
  const texts = offlineTexts.value;
  if (results.status !== 'ready' || results.value === 0 || step === 'closed') return null;
  if (step === 'sheet') return <BackupSheet onClose={() => setStep('closed')} />;
  function decline(): void {
    noteMoment('declined');
    setStep('closed');
  }
  return (
    <div class="backup-offer">
      <Button onPress={() => setStep('sheet')}>
        <span>
          {texts.backUp} <small>{texts.atRisk(results.value)}</small>
        </span>
      </Button>
      <Button icon="close" label={texts.notNow} onPress={decline} />
    </div>
  );
}
