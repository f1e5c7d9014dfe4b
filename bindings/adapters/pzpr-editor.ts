/** What the adapter uses of the puzzle object that pzpr's pages have as `ui.puzzle`. It only reads and listens. */
export interface PzprEditor {
  ready: boolean;
  playmode: boolean;
  canvas: HTMLElement | null;
  /** The board's top left corner in the picture, and half a cell's width and height, in pixels. */
  painter: { x0: number; y0: number; bw: number; bh: number; context?: { child: Element } | null };
  /** Coordinates are doubled, with cells at odd numbers. */
  board: { getc(x: number, y: number): { qnum?: number; qnums?: number[] } };
  on(event: string, listener: () => void): void;
  getConfig(name: string): unknown;
  getURL(): string;
  getFileData(): string;
}

/** Waits for the page to make its editor and open a puzzle, which it does after loading. */
export async function findEditor(): Promise<PzprEditor> {
  for (;;) {
    const editor = (window as { ui?: { puzzle?: PzprEditor | null } }).ui?.puzzle;
    if (editor?.ready) return editor;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Pzpr throws where a link cannot hold a clue; its file always can, but does not say by itself that it is a variant. */
export function linkOf(editor: PzprEditor): string {
  try {
    return editor.getURL();
  } catch {
    return (editor.getConfig('variant') ? 'v:\n' : '') + editor.getFileData();
  }
}

/** All that the badge depends on: the puzzle and, for a player's hints, the marks. */
export function stateOf(editor: PzprEditor): string {
  return linkOf(editor) + (editor.playmode ? editor.getFileData() : '');
}
