// The standard menu, made of the same widgets as a kit's screens.
import type { Widget } from '../frame.ts';
import type { Player } from '../player.ts';
import { quote } from '../preferences.ts';
import { drawChildren } from '../widgets/tree.tsx';
import { type DialogProps, Sheet } from './parts.tsx';

function settings({ preferences, frame }: Player): Widget[] {
  const toggle = (name: string, text: string): Widget => ({
    ...{ type: 'field', mode: 'switch', key: `menu-${name}`, text },
    command: `!toggle ${name}`,
    selected: preferences.isOn(name),
  });
  const slider = (name: 'volume' | 'music-volume', text: string): Widget => ({
    ...{ type: 'field', mode: 'slider', key: `menu-${name}`, text, max: 100, step: 5 },
    command: `@pref ${name}`,
    value: preferences.level(name),
  });
  const theme = (value: string, text: string): Widget => ({
    ...{ type: 'button', key: `menu-theme-${value}`, text },
    command: `@pref theme ${quote(value)}`,
    selected: (preferences.values.theme ?? '') === value,
  });
  const hasMusic = frame.music || !preferences.isOn('music');
  const themes: Widget = {
    ...{ type: 'tabs', label: 'Theme' },
    children: [theme('', 'Automatic'), theme('light', 'Light'), theme('dark', 'Dark')],
  };
  const hasThemes = preferences.values.theme || followsTheme();
  return [
    toggle('sound', 'Sound'),
    slider('volume', 'Volume'),
    ...(hasMusic ? [toggle('music', 'Music'), slider('music-volume', 'Music volume')] : []),
    toggle('motion', 'Reduce motion'),
    toggle('contrast', 'High contrast'),
    ...(hasThemes ? [themes] : []),
  ];
}

const followsTheme = () => getComputedStyle(document.body).colorScheme === 'light dark';

function actions({ data }: Player): Widget[] {
  const action = (name: string, text: string, style?: string): Widget => ({
    ...{ type: 'button', key: `menu-${name}`, text, style },
    command: `!${name}`,
  });
  return [
    action('export', 'Export save'),
    action('import', 'Import save'),
    ...(data.api ? [action('scores', 'Leaderboard')] : []),
    ...(document.fullscreenEnabled ? [action('fullscreen', 'Full screen')] : []),
    action('notices', 'Licences'),
    action('restart', 'Start again', 'danger'),
  ];
}

function credits({ data }: Player): Widget[] {
  const lines = data.credits.map((text): Widget => ({ type: 'label', style: 'muted small', text }));
  if (data.author) lines.unshift({ type: 'label', text: data.title, detail: data.author });
  return lines.length
    ? [{ type: 'panel', key: 'menu-credits', style: 'pl-credits', children: lines }]
    : [];
}

export function Menu({ player }: DialogProps) {
  const children: Widget[] = [
    ...settings(player),
    { type: 'panel', style: 'cards', vars: '--column:8rem', children: actions(player) },
    ...credits(player),
  ];
  return (
    <Sheet title="Menu" player={player}>
      {drawChildren({ type: 'panel', children }, player)}
    </Sheet>
  );
}
