import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Messages } from '../ui/kit/messages.tsx';
import { addressOf, type Route, route } from '../ui/routes.ts';
import { Home } from './home/Home.tsx';
import { SCREENS } from './screens.ts';
import { Trouble } from './Trouble.tsx';
import { appTexts } from './texts.ts';

function Routed({ route }: { route: Route }): JSX.Element {
  const [error] = useErrorBoundary();
  const [name] = route;
  const texts = appTexts.value;
  if (error) return <Trouble title={texts.crashTitle} text={texts.crash} detail={String(error)} retry />;
  if (name === undefined) return <Home />;
  const Screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : undefined;
  return Screen ? <Screen route={route} /> : <Trouble title={texts.noScreenTitle} text={texts.noScreen} />;
}

export function App(): JSX.Element {
  return (
    <>
      <Routed key={addressOf(route.value)} route={route.value} />
      <Messages layer={0} />
    </>
  );
}
