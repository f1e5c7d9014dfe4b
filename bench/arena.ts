import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createSolver, type Input, type Solver, type Verdict } from 'inkling-solver';
import { sharedFolder } from './rows.js';

export interface Timing {
  verdict: Verdict | 'unsupported';
  ms: number;
}

interface Peer {
  solve(url: string, timeout: number): Promise<Timing>;
  close(): Promise<void>;
}

export interface Settings {
  /** The genres to run, or none for all. */
  genres: string[];
  /** Milliseconds for each puzzle. */
  timeout: number;
}

/** The peer's runner, if the peer is to run. */
export const peerRunner = process.env.CSPUZ_WASM ? pathToFileURL(resolve(sharedFolder, 'bench/cspuz.mjs')).href : undefined;

export async function timed<Result>(call: () => Promise<Result>): Promise<[Result, number]> {
  const began = performance.now();
  const result = await call();
  return [result, performance.now() - began];
}

/** Our solver and the peer in one process, with what the sections leave for each other. */
export class Arena {
  /** Wrong verdicts and bugs. Any fails the run. */
  readonly faults: string[] = [];
  /** Files to write beside the tables, by name. */
  readonly files = new Map<string, string>();
  readonly #warm = new Set<string>();

  private constructor(
    readonly solver: Solver,
    readonly peer: Peer | undefined,
    readonly settings: Settings,
    readonly examples: Map<string, Input>,
  ) {}

  static async open(settings: Settings): Promise<Arena> {
    const solver = await createSolver();
    const examples = new Map((await solver.genres()).map(({ id, example }) => [id, example]));
    const unknown = settings.genres.find((genre) => !examples.has(genre));
    if (unknown) throw new Error(`no genre has the id ${unknown}`);
    const runner = peerRunner ? ((await import(peerRunner)) as { openCspuz(): Promise<Peer> }) : undefined;
    return new Arena(solver, await runner?.openCspuz(), settings, examples);
  }

  async close(): Promise<void> {
    this.solver.close();
    await this.peer?.close();
  }

  /** Says whether Inkling has a genre, and it was asked for. */
  wants(genre: string): boolean {
    const { genres } = this.settings;
    return genres.length > 0 ? genres.includes(genre) : this.examples.has(genre);
  }

  /** Keeps the rows of the wanted genres, and warms both sides on each genre's example, which no workload holds. */
  async prepare<Row extends { genre: string }>(rows: Row[]): Promise<Row[]> {
    const wanted = rows.filter((row) => this.wants(row.genre));
    for (const { genre } of wanted) {
      const example = this.examples.get(genre);
      if (this.#warm.has(genre) || !example) continue;
      this.#warm.add(genre);
      // Sudoku's example is a variant, which no pzpr link can hold.
      const plain = genre === 'sudoku' ? (await this.solver.generate({ genre })).puzzle : null;
      const link = await this.solver.format(plain ?? example, 'pzpr').catch(() => undefined);
      await this.solver.check(link ?? example);
      if (link) await this.peer?.solve(link, this.settings.timeout);
    }
    return wanted;
  }

  /** Times the public call. A time-out counts as its limit. */
  async check(input: Input, timeout = this.settings.timeout): Promise<Timing> {
    const [{ verdict }, ms] = await timed(() => this.solver.check(input, { timeout }));
    return { verdict, ms: verdict === 'unknown' ? timeout : ms };
  }

  /** Times the peer inside its worker. The time is NaN where it is absent or refuses. */
  async peerSolve(url: string): Promise<Timing> {
    const timing = await this.peer?.solve(url, this.settings.timeout);
    return timing && timing.verdict !== 'unsupported' ? timing : { verdict: 'unsupported', ms: NaN };
  }

  /** Records a fault if both verdicts are decided, and differ. */
  compare(about: string, ours: Timing['verdict'], expected: Timing['verdict'] | undefined): void {
    const isDecided = (verdict = 'unknown') => verdict !== 'unknown' && verdict !== 'unsupported';
    if (isDecided(ours) && isDecided(expected) && ours !== expected) this.faults.push(`${ours}, not ${expected}: ${about}`);
  }
}
