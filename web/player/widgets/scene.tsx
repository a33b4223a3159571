// The place of the 3D stage, which only some kits' pages carry.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SceneView } from '../player.ts';
import { attributes, type Props } from './face.tsx';

export function SceneWidget(props: Props) {
  const { player, widget } = props;
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<SceneView | undefined>(undefined);
  useLayoutEffect(() => {
    view.current = player.parts.scene?.(holder.current as HTMLElement, player);
    return () => view.current?.dispose();
  }, [player]);
  useLayoutEffect(() => {
    if (widget.scene) view.current?.update(widget.scene);
  });
  return (
    <div {...attributes(props, 'pl-scene')}>
      <div class="pl-scene-holder" ref={holder} />
      {props.children}
    </div>
  );
}
