import type { LiveResult, Solver } from '../index.js';
import { Follower } from './follower.js';
import { Panel } from './panel.js';

/** Milliseconds between looks at the address. No event tells of `history.replaceState` in every browser. */
const interval = 100;
const mostPlacesNamed = 8;

/**
 * Shows the verdict on a page of the Kudamono editor, following the link in the address bar.
 * The editor's own board is left alone; the forced marks are drawn on a picture in the badge, on request.
 */
export async function attachToKudamono(start: () => Promise<Solver>): Promise<void> {
  const panel = new Panel();
  try {
    follow(await start(), panel);
  } catch (thrown) {
    panel.fail(thrown);
  }
}

function follow(solver: Solver, panel: Panel): void {
  let link = location.href;
  let newest: LiveResult | undefined;
  let showsMarks = false;
  const button = panel.addButton('marks', 'Show marks', () => {
    showsMarks = !showsMarks;
    button.textContent = showsMarks ? 'Hide marks' : 'Show marks';
    void draw();
  });
  const picture = Object.assign(panel.add('img', 'board'), { alt: 'The puzzle with its forced marks', hidden: true });
  const follower = new Follower(solver, panel, (result) => {
    newest = result;
    if (result?.difference.length) panel.say(differences(result));
    void draw();
  });

  async function draw(): Promise<void> {
    const drawn = newest;
    picture.hidden = true;
    if (!showsMarks || !drawn?.forced) return;
    const options = { marks: drawn.forced, standardRules: follower.standardRules };
    const svg = await solver.format(link, 'svg', options).catch(() => undefined);
    if (!svg || drawn !== newest) return;
    picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    picture.hidden = !showsMarks;
  }

  follower.follow(link);
  setInterval(() => follower.follow((link = location.href)), interval);
}

function differences({ difference }: LiveResult): string {
  const more = difference.length - mostPlacesNamed;
  return `Two differ at ${difference.slice(0, mostPlacesNamed).join(', ')}${more > 0 ? ` and ${more} more places` : ''}.`;
}
