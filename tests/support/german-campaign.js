// A marketer makes a German campaign in the editor, and a player on a phone wins it.
import { join } from 'node:path';
import { ROOT } from '../../scripts/games.js';

export const TITLE = 'Frühlingsflug im Café Krume';
export const PRIZE = 'Ein Stück Kuchen gratis';
export const CONSENT = 'Ich möchte Neuigkeiten vom Café Krume per E-Mail erhalten.';
export const TERMS = 'https://krume.example/bedingungen';
export const CODE = 'KUCHEN-27';

/** Fills in the form of a new campaign. */
export async function fillInCampaign({ page, sees }) {
  await page.getByLabel('Headline').fill(TITLE);
  await page.getByLabel('Introduction').fill('Flieg durch unsere Backstube.');
  await page.getByLabel('Language').selectOption('German');
  await page.getByLabel('Prize', { exact: true }).fill(PRIZE);
  await page.getByLabel('Score that wins').fill('2');
  await page.getByLabel('One code for every winner').fill(CODE);
  await page.getByLabel('Logo: choose a file').setInputFiles(join(ROOT, 'demo/brands/cafe/logo.svg'));
  await sees('logo.svg');
  await page.getByRole('textbox', { name: 'Main colour', exact: true }).fill('b3261e');
  await page.getByLabel('Words beside the box').fill(CONSENT);
  await page.getByLabel('Link to your terms').fill('krume.example/bedingungen');
}

export async function winAs({ page, play, sees, press }, name, code = CODE) {
  await sees(PRIZE);
  await play(2);
  await page.getByRole('dialog').waitFor();
  await page.getByLabel('Dein Name').fill(name);
  await page.getByLabel('Deine E-Mail-Adresse').fill(`${name}@example.com`);
  await page.getByLabel(CONSENT).check();
  await press('Senden');
  await sees(code);
}
