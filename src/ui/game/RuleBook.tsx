import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import './rule-book.css';

export interface RuleTopic {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

interface RuleBookProps<Topic extends string> {
  readonly topics: Readonly<Record<Topic, RuleTopic>>;
  /** Tables and pictures that follow a topic's text. */
  readonly figures?: Readonly<Partial<Record<NoInfer<Topic>, ComponentChildren>>>;
  /** The topic to open at. */
  readonly topic?: string;
}

/** A game's rules, as the body of the app's rules screen. */
export function RuleBook<Topic extends string>({
  topics,
  figures,
  topic,
}: RuleBookProps<Topic>): JSX.Element {
  useEffect(() => {
    const heading = document.getElementById(`rule-${topic}`);
    heading?.scrollIntoView();
    // After the screen's own title has taken focus.
    queueMicrotask(() => heading?.focus({ preventScroll: true }));
  }, [topic]);
  return (
    <div class="rule-book">
      {(Object.keys(topics) as Topic[]).map((id) => (
        <article key={id}>
          <h2 id={`rule-${id}`} tabIndex={-1}>
            {topics[id].title}
          </h2>
          {topics[id].paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {figures?.[id]}
        </article>
      ))}
    </div>
  );
}
