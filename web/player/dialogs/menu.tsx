// The standard menu, made of the same widgets as a kit's screens.

import type { Widget } from '../frame.ts';
import type { Player } from '../player.ts';
import { quote } from '../preferences.ts';
import { drawChildren } from '../widgets/tree.tsx';
import { say } from '../words.ts';
import { type DialogProps, Sheet } from './parts.tsx';

function settings({ preferences, frame, moreSettings }: Player): Widget[] {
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
    ...{ type: 'tabs', label: say('page.theme') },
    children: [
      theme('', say('page.theme_automatic')),
      theme('light', say('page.theme_light')),
      theme('dark', say('page.theme_dark')),
    ],
  };
  const hasThemes = preferences.values.theme || followsTheme();
  return [
    toggle('sound', say('page.sound')),
    slider('volume', say('page.volume')),
    ...(hasMusic
      ? [toggle('music', say('page.music')), slider('music-volume', say('page.music_volume'))]
      : []),
    toggle('motion', say('page.motion')),
    toggle('contrast', say('page.contrast')),
    ...(hasThemes ? [themes] : []),
    ...(moreSettings?.(say) ?? []),
  ];
}

const followsTheme = () => getComputedStyle(document.body).colorScheme === 'light dark';

function actions({ data, autosave }: Player): Widget[] {
  const action = (name: string, text: string, style?: string): Widget => ({
    ...{ type: 'button', key: `menu-${name}`, text, style },
    command: `!${name}`,
  });
  const undo: Widget = {
    ...action('undo-restart', say('page.undo_restart')),
    confirm: { question: say('page.undo_restart'), loss: say('page.undo_restart_help') },
  };
  return [
    action('export', say('page.export')),
    action('import', say('page.import')),
    ...(data.api
      ? [action('scores', say('page.leaderboard')), action('report', say('page.report'))]
      : []),
    ...(document.fullscreenEnabled ? [action('fullscreen', say('page.fullscreen'))] : []),
    action('notices', say('page.licences')),
    ...(autosave.hasReplaced ? [undo] : []),
    action('restart', say('page.restart'), 'danger'),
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
  const risk: Widget = { type: 'label', style: 'muted small', text: say('page.may_forget') };
  const children: Widget[] = [
    ...settings(player),
    { type: 'panel', style: 'cards', vars: '--column:8rem', children: actions(player) },
    ...(player.autosave.durability.isAtRisk ? [risk] : []),
    ...credits(player),
  ];
  return (
    <Sheet title={say('page.menu')} player={player}>
      {drawChildren({ type: 'panel', children }, player)}
    </Sheet>
  );
}
