// An entry point for the tests only: it fails on demand, in each place where an app can.
import { Text, useInput } from 'ink';
import { useState } from 'react';
import { runFullScreen } from '../../source/terminal/full-screen.ts';

function boom() {
  throw new Error('The test asked for this');
}

function CrashingApp() {
  const [doomed, setDoomed] = useState(false);
  useInput((key) => {
    if (key === 'r') setDoomed(true);
    if (key === 'k') boom();
    if (key === 't') setTimeout(boom);
    if (key === 'p') Promise.resolve().then(boom);
  });
  return <Text>{doomed ? boom() : 'q quit'}</Text>;
}

await runFullScreen(() => <CrashingApp />, { colours: 0, unicode: true });
