import type { Controls } from '../bindings/board/controls.js';
import type { Toolbar } from '../bindings/board/toolbar.js';
import type { BoardView } from '../bindings/board/view.js';

/** The board and its tools, which the modes take turns to use. */
export interface Bench {
  view: BoardView;
  controls: Controls;
  toolbar: Toolbar;
}

/** Setting or playing. */
export interface Mode {
  /** What it puts in the side panel. */
  readonly parts: HTMLElement[];
  /** Takes the bench if it does not have it, and shows the work as it now is. */
  refresh(): void;
  leave(): void;
}
