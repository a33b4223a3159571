import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';

/** The system's Chromium, or else Playwright's. */
export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
  return chromium.launch(existsSync(executablePath) ? { executablePath } : {});
}
