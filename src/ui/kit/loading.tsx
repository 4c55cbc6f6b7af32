import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';

export type Loaded<Value> =
  | { readonly status: 'loading' }
  | { readonly status: 'ready'; readonly value: Value }
  | { readonly status: 'failed'; readonly error: unknown };

/** Starts `load` at once, and again whenever `inputs` change. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loaded<Value> {
  const promise = useMemo(load, inputs);
  const [settled, setSettled] = useState<{ promise: Promise<Value>; result: Loaded<Value> }>();
  const latest = useMemo(() => {
    const request = { wanted: true };
    const settle = (result: Loaded<Value>): unknown => request.wanted && setSettled({ promise, result });
    promise.then(
      (value) => settle({ status: 'ready', value }),
      (error) => settle({ status: 'failed', error }),
    );
    return request;
  }, [promise]);
  useEffect(
    () => () => {
      latest.wanted = false;
    },
    [latest],
  );
  return settled?.promise === promise ? settled.result : { status: 'loading' };
}

/** Undefined while loading. A failure goes to the app's crash screen. */
export function useNeeded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const loaded = useLoaded(load, inputs);
  if (loaded.status === 'failed') throw loaded.error;
  return loaded.status === 'ready' ? loaded.value : undefined;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let known: ComponentType<Props> | undefined;
  return (props) => {
    useNeeded(async () => {
      known ??= await load();
    }, []);
    const Component = known;
    return Component ? <Component {...props} /> : null;
  };
}
