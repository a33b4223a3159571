// Draws the widget tree as DOM. docs/page.md lists the elements.
import type { ComponentChildren } from 'preact';
import type { Widget } from '../frame.ts';
import type { Player } from '../player.ts';
import { StageWidget } from '../stage/widget.tsx';
import { Button, Tabs } from './button.tsx';
import { DialogWidget } from './dialog.tsx';
import { attributes, changing, face, type Props, picture } from './face.tsx';
import { Field } from './field.tsx';
import { SceneWidget } from './scene.tsx';

const heading = (level: number) => `h${Math.min(6, Math.max(1, level))}` as 'h2';

function Panel(props: Props) {
  const { text, level, label, picture: name } = props.widget;
  const Heading = heading(level ?? 2);
  return (
    <div {...attributes(props, 'pl-panel')} role={label ? 'group' : undefined}>
      {text ? <Heading class="pl-heading">{face(props)}</Heading> : name && face(props)}
      {props.children}
    </div>
  );
}

function Label(props: Props) {
  const { level, label } = props.widget;
  const Tag = level ? heading(level) : 'p';
  const role = label && !level ? { role: 'group' as 'none' } : {};
  return (
    <Tag {...attributes(props, 'pl-label')} {...role}>
      {face(props)}
      {props.children}
    </Tag>
  );
}

function Meter(props: Props) {
  const { value = 0, min = 0, max = 0, valueText, label, text } = props.widget;
  const share = max > min ? Math.min(1, Math.max(0, (value - min) / (max - min))) : 0;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot hold a face or be styled
    <div
      {...attributes(props, 'pl-meter', `--share:${share.toFixed(3)};`)}
      role="meter"
      aria-label={label ?? text}
      aria-valuenow={Math.round(share * 100)}
      aria-valuetext={valueText}
    >
      {face(props)}
      {valueText && <span class="pl-value" {...changing(valueText)} />}
      <span class="pl-track">
        <span class="pl-fill" />
      </span>
      {props.children}
    </div>
  );
}

function Grid(props: Props) {
  return (
    <div {...attributes(props, 'pl-grid')}>
      <table>
        {props.widget.text && <caption>{face(props)}</caption>}
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

function Row(props: Props) {
  const Cell = props.widget.level === 1 ? 'th' : 'td';
  return (
    <tr {...attributes(props, 'pl-row')}>
      {drawChildren(props.widget, props.player)?.map((child) => (
        <Cell key={child.key}>{child}</Cell>
      ))}
    </tr>
  );
}

function Chart(props: Props) {
  // The engine made this markup, and escaped every text in it.
  const markup = { dangerouslySetInnerHTML: { __html: props.widget.chart ?? '' } };
  return <figure {...attributes(props, 'pl-chart')} {...markup} />;
}

/** It waits a frame, as the page may first move the focus, and with it the view. */
function bringIntoView(element: Element | null) {
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: 'center' }));
}

function Picture(props: Props) {
  const { picture: name = '', label, style } = props.widget;
  const ref = style?.split(' ').includes('in-view') ? bringIntoView : undefined;
  return picture(name, props.player, label, { ...attributes(props, 'pl-picture'), ref });
}

const COMPONENTS: Record<Widget['type'], (props: Props) => ComponentChildren> = {
  panel: Panel,
  label: Label,
  meter: Meter,
  button: Button,
  field: Field,
  tabs: Tabs,
  grid: Grid,
  row: Row,
  chart: Chart,
  picture: Picture,
  dialog: DialogWidget,
  stage: StageWidget,
  scene: SceneWidget,
};

export function drawChildren(parent: Widget, player: Player) {
  const keys = new Set<string>();
  return parent.children?.map((widget) => {
    const isTab = parent.type === 'tabs' && widget.type === 'button';
    const Component = COMPONENTS[widget.type];
    const key = widget.key && !keys.has(widget.key) ? widget.key : undefined;
    if (key) keys.add(key);
    return (
      <Component key={key} widget={widget} player={player} {...(isTab && { isTab })}>
        {widget.type !== 'row' && drawChildren(widget, player)}
      </Component>
    );
  });
}
