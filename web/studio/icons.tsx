// Small line drawings for buttons, on a grid of 16.
import { Button, type ButtonProps } from './parts.tsx';

const PATHS = {
  add: 'M8 3v10M3 8h10',
  less: 'M3 8h10',
  remove: 'M4 4l8 8M12 4l-8 8',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  copy: 'M6 6h7v7H6zM3 10V3h7',
  bin: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  undo: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9',
  text: 'M5 4L1.5 8 5 12M11 4l3.5 4L11 12M9 3l-2 10',
  fit: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3',
  list: 'M3 4h10M3 8h10M3 12h10',
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

type Props = Omit<ButtonProps, 'children'> & { icon: keyof typeof PATHS; label: string };

export const IconButton = ({ icon, label, kind = '', ...rest }: Props) => (
  <Button kind={`quiet tool ${kind}`} title={label} label={label} {...rest}>
    <Icon name={icon} />
  </Button>
);
