import { Button, copyText } from './parts.tsx';
import { engine } from './remote.ts';

export function CopyGuide({ kit, kind }: { kit: string; kind?: string }) {
  return (
    <Button
      kind={kind}
      title={`All that an AI chat needs to write a game for the ${kit} kit`}
      onClick={() => copyText(engine.call('guide', kit))}
    >
      Copy the guide
    </Button>
  );
}
