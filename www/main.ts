import { Controls } from '../bindings/board/controls.js';
import { button, fill, h } from '../bindings/board/element.js';
import { Toolbar } from '../bindings/board/toolbar.js';
import { BoardView } from '../bindings/board/view.js';
import { type BuiltInGenre, createSolver, type Solver } from '../bindings/index.js';
import { openExporter } from './dialogs/exporter.js';
import { openGenerator } from './dialogs/generator.js';
import { Opener } from './dialogs/opener.js';
import { openPicker } from './dialogs/picker.js';
import type { Mode } from './mode.js';
import { complain, part } from './notice.js';
import { workOffline } from './offline.js';
import { PlayMode } from './play/mode.js';
import { published } from './published.js';
import { RulePanel } from './rules/panel.js';
import { SetMode } from './set/mode.js';
import { load, type ModeName, save, type Saved, setAside } from './storage.js';
import { Studio, type Work, workOn } from './studio.js';

async function firstWork(solver: Solver, saved: Saved | undefined): Promise<Work> {
  try {
    if (saved) return await workOn(solver, saved.puzzle, saved.marks);
  } catch (error) {
    setAside();
    complain(new Error(`Your last puzzle could not be read. ${String(error)}`));
  }
  return workOn(solver, published[0]);
}

function showHeading({ puzzle: { title, author, width, height }, genre }: Work): void {
  const facts = [title && genre.name, `${width} × ${height}`, author && `by ${author}`].filter(Boolean);
  fill(part('heading'), h('h1', {}, title ?? (genre.name || 'Your genre')), h('p', {}, facts.join(' · ')));
  document.title = `${title ?? genre.name} · Inkling`;
}

async function start(): Promise<void> {
  const solver = await createSolver();
  const saved = load();
  const studio = new Studio(solver, await firstWork(solver, saved));
  const { history } = studio;
  let allGenres: Promise<BuiltInGenre[]> | undefined;
  const genres = () => (allGenres ??= solver.genres());

  const view = new BoardView(solver, complain);
  const controls = new Controls(view);
  const bench = { view, controls, toolbar: new Toolbar(controls) };
  const modes: Record<ModeName, Mode> = { set: new SetMode(studio, bench), play: new PlayMode(studio, bench) };
  const rules = new RulePanel(studio, genres);
  const tabs = { set: button('Set', () => enter('set')), play: button('Play', () => enter('play')) };
  const [undo, redo] = [button('Undo', () => history.undo()), button('Redo', () => history.redo())];
  let mode: ModeName = saved?.mode === 'play' ? 'play' : 'set';
  let isKept = true;

  function refresh(): void {
    const { puzzle, marks } = history.state;
    for (const [name, tab] of Object.entries(tabs)) tab.ariaPressed = String(name === mode);
    [undo.disabled, redo.disabled] = [!history.canUndo, !history.canRedo];
    showHeading(history.state);
    modes[mode].refresh();
    rules.refresh(mode === 'set').catch(complain);
    const wasKept = isKept;
    isKept = save({ puzzle, marks, mode });
    if (wasKept && !isKept) complain('This browser is not keeping your work. Use Share to save it before you leave.');
  }

  function enter(next: ModeName): void {
    modes[mode].leave();
    fill(part('mode'), modes[(mode = next)].element);
    refresh();
  }

  const opener = new Opener(studio, genres, () => enter('play'));
  fill(
    part('menu'),
    button('Genres', () => genres().then((all) => openPicker(studio, all), complain)),
    button('Open', () => opener.ask()),
    button('Generate', () => openGenerator(studio)),
    button('Share', () => openExporter(studio)),
  );
  fill(part('modes'), h('div', { className: 'tabs', role: 'group', ariaLabel: 'Mode' }, tabs.set, tabs.play), undo, redo);
  fill(part('bench'), view.element, bench.toolbar.element);
  fill(part('mode'), modes[mode].element).after(rules.element);
  addEventListener('keydown', (event) => {
    if (document.querySelector('dialog, input:not([type=checkbox]):focus')) return;
    if (event.key === 'F2') enter(mode === 'set' ? 'play' : 'set');
    history.obey(event);
  });
  studio.watch(refresh);
  await opener.listen();
}

await start().catch(complain);
workOffline().catch(() => undefined); // The page works without it, as in a private window.
