import { options, type VNode } from 'preact';

// A browser's translator puts nodes of its own in place of the page's texts, and Preact goes on writing
// to the ones that it took out. So each is put back, emptied, where Preact can change, move or remove
// it. When Preact does, the translation is dropped, and the translator meets the new text.

/** An element whose texts are translated. */
interface Translated {
  /** Ours, with what each said. */
  readonly originals: Map<Node, string | null>;
  readonly standIns: Node[];
}

const translations = new WeakMap<Node, Translated>();
/** Only the latest changes matter: what Preact removed, no translator did. */
const unmounted = new Set<unknown>();

const isWording = (node: Node): boolean => node instanceof Text || node.nodeName === 'FONT';

function dropTranslation(node: Node): void {
  const translated = translations.get(node);
  if (!translated) return;
  for (const standIn of translated.standIns) standIn.parentNode?.removeChild(standIn);
  for (const [original, text] of translated.originals) original.nodeValue = text;
  for (const each of [...translated.standIns, ...translated.originals.keys()]) translations.delete(each);
}

/** Drops each translation that is out of date. True if the record is the translator taking its own back. */
function follow({ type, target, removedNodes, addedNodes }: MutationRecord): boolean {
  if (type === 'characterData') {
    translations.get(target)?.originals.delete(target);
    dropTranslation(target);
  }
  const takenBack = [...removedNodes].some((node) => translations.get(node)?.standIns.includes(node));
  if (takenBack) {
    for (const node of addedNodes)
      if (isWording(node) && !translations.has(node)) (node as ChildNode).remove();
  }
  for (const node of removedNodes) dropTranslation(node);
  return takenBack;
}

function putBack(parent: Node, records: readonly MutationRecord[], observer: MutationObserver): void {
  const originals: Translated['originals'] = new Map();
  for (const { removedNodes, nextSibling } of records.toReversed()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || unmounted.has(node)) continue;
      originals.set(node, node.data);
      node.data = '';
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
      observer.observe(node, { characterData: true });
    }
  }
  if (originals.size === 0) return;
  const added = records
    .flatMap(({ addedNodes }) => [...addedNodes])
    .filter((node) => isWording(node) && !originals.has(node));
  // Chrome and Edge write in `font` elements, and other browsers in plain text.
  const fonts = added.filter((node) => node instanceof Element);
  const translated = { originals, standIns: fonts.length > 0 ? fonts : added };
  for (const node of [...originals.keys(), ...translated.standIns]) translations.set(node, translated);
}

/** Keeps every screen up to date while the browser translates the page. */
export function survivePageTranslation(root: Node): void {
  const { unmount } = options;
  options.unmount = (node: VNode & { __e?: Node }) => {
    if (node.type === null) unmounted.add(node.__e);
    unmount?.(node);
  };
  new MutationObserver((all, observer) => {
    const records = all.filter((record) => !follow(record));
    const lostText = records.filter(({ removedNodes }) =>
      [...removedNodes].some((node) => node instanceof Text && !unmounted.has(node)),
    );
    for (const parent of new Set(lostText.map(({ target }) => target))) {
      putBack(
        parent,
        records.filter(({ target }) => target === parent),
        observer,
      );
    }
    unmounted.clear();
    observer.takeRecords();
  }).observe(root, { childList: true, subtree: true });
}
