// What the bot thinks: a line that is always in view, and its whole report.
import type { Kit, Report, Rewrite } from '../engine.ts';
import { Button, copyText, Fault, Working } from '../parts.tsx';
import type { Job } from './work.ts';

interface VerdictProps {
  job: Job<Report>;
  /** The report is of the files as they are now. */
  current: boolean;
  onApply: (rewrites: Rewrite[], cause: string) => void;
  onWatch: () => void;
  onTune?: () => void;
  onGenerate?: () => void;
}

export function Verdict({ job, current, onApply, onWatch, onTune, onGenerate }: VerdictProps) {
  const { result: report, error, progress } = job;
  const { suggestion, replay } = report ?? {};
  return (
    <section class={`verdict${current ? '' : ' stale'}`} aria-label="Verdict">
      <Fault text={error} />
      {!report && !error && <Working text={`The bot is playing your game… ${progress ?? ''}`} />}
      {report && (
        <p role="status">
          {report.verdict && (
            <span class={`tag ${report.fair ? 'good' : 'warn'}`}>{report.verdict}</span>
          )}{' '}
          {report.headline}
        </p>
      )}
      <div class="pl-panel row">
        {suggestion && (
          <Button
            kind="primary slim"
            disabled={!current}
            onClick={() => onApply(suggestion.rewrites, suggestion.label)}
          >
            {suggestion.label}
          </Button>
        )}
        {onTune && (
          <Button
            kind="slim"
            disabled={!current}
            title="Find numbers that make the game fair"
            onClick={onTune}
          >
            Tune
          </Button>
        )}
        {onGenerate && (
          <Button kind="slim" disabled={!current} onClick={onGenerate}>
            Generate levels
          </Button>
        )}
        {replay && (
          <Button kind="slim" onClick={onWatch}>
            Watch the bot
          </Button>
        )}
      </div>
    </section>
  );
}

interface ReportProps {
  report?: Report;
  bots: Kit['bots'];
  bot?: string;
  onBot: (bot: string) => void;
}

export function ReportView({ report, bots, bot = bots[0]?.name, onBot }: ReportProps) {
  return (
    <div class="preview">
      {report?.html ? (
        <iframe class="game" title="The bot's report" sandbox="" srcdoc={report.html} />
      ) : (
        <p class="placeholder muted">The report appears when the bot has finished.</p>
      )}
      <footer>
        <label class="pl-field">
          Bot
          <select value={bot} onChange={(event) => onBot(event.currentTarget.value)}>
            {bots.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <span class="muted grow">{bots.find(({ name }) => name === bot)?.help}</span>
        <Button kind="slim" disabled={!report} onClick={() => copyText(report?.text ?? '')}>
          Copy the report
        </Button>
      </footer>
    </div>
  );
}
