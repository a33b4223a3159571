interface Props<Name> {
  label: string;
  kind?: string;
  tabs: [name: Name, label: string][];
  current?: Name;
  onChoose: (name: Name) => void;
}

export function Tabs<Name extends string>({
  label,
  kind = '',
  tabs,
  current,
  onChoose,
}: Props<Name>) {
  const step = (event: KeyboardEvent) => {
    const { previousElementSibling, nextElementSibling } = event.target as Element;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  };
  return (
    <div class={`tabs ${kind}`} role="tablist" aria-label={label} onKeyDown={step}>
      {tabs.map(([name, text]) => (
        <button
          type="button"
          role="tab"
          key={name}
          aria-selected={name === current}
          onClick={() => onChoose(name)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}
