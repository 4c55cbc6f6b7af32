// Every way out of the app is optional: each may be missing, or present and refuse.

/**
 * `cancelled` is the player closing the share sheet, which calls for no fallback and no message.
 * `requested` is a download: no page is told what became of one, and a messenger's browser drops it.
 */
export type Delivery = 'shared' | 'copied' | 'requested' | 'cancelled' | 'failed';

export interface TextFile {
  /** Without its ending. */
  readonly name: string;
  readonly text: string;
}

/** Long enough for a slow phone to start the download. */
const DOWNLOAD_PATIENCE = 60_000;

/** Android's clipboard fails at about 1 MB, and Chromium then reports success. */
const MOST_COPIED_CHARACTERS = 200_000;

/** Share sheets refuse `.json`: https://github.com/w3c/web-share/issues/142 */
function asFile({ name, text }: TextFile): File {
  return new File([text], `${name}.txt`, { type: 'text/plain' });
}

async function share(data: ShareData): Promise<Delivery> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof Error && error.name === 'AbortError' ? 'cancelled' : 'failed';
  }
}

export function canShareFiles(): boolean {
  try {
    return navigator.canShare({ files: [asFile({ name: 'game', text: '{}' })] });
  } catch {
    return false;
  }
}

export function shareFile(file: TextFile): Promise<Delivery> {
  return share({ files: [asFile(file)] });
}

/** In the installed iOS app a download has no way back: https://github.com/photoprism/photoprism/issues/895 */
export function canDownload(): boolean {
  return !('standalone' in navigator && navigator.standalone === true);
}

export function download(file: TextFile): Delivery {
  try {
    const saved = asFile(file);
    const link = Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(saved),
      download: saved.name,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_PATIENCE);
    return 'requested';
  } catch {
    return 'failed';
  }
}

/** The old way of copying, which alone works on plain http. */
function copyByCommand(text: string): boolean {
  let copied = false;
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    copied = event.clipboardData !== null;
  }
  document.addEventListener('copy', fill);
  try {
    return document.execCommand('copy') && copied;
  } catch {
    return false;
  } finally {
    document.removeEventListener('copy', fill);
  }
}

export function canCopy(text: string): boolean {
  return text.length <= MOST_COPIED_CHARACTERS;
}

export async function copyText(text: string): Promise<Delivery> {
  if (!canCopy(text)) return 'failed';
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return copyByCommand(text) ? 'copied' : 'failed';
  }
}

/** By the share sheet, or else the clipboard. Call it straight from a tap, and show the text if it fails. */
export async function shareText(text: string): Promise<Delivery> {
  const shared = 'share' in navigator ? await share({ text }) : 'failed';
  return shared === 'failed' ? copyText(text) : shared;
}
