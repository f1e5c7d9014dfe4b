import { figure } from './markdown.js';

export interface Point {
  genre: string;
  /** Milliseconds. The peer's is NaN where it did not run. */
  ours: number;
  peer: number;
}

const [width, left, right, top, rowHeight] = [680, 110, 70, 64, 20];

/** Draws each genre's two times on one logarithmic axis, with the ratio beside them. */
export function plot(title: string, points: Point[]): string {
  const exponents = points.flatMap(({ ours, peer }) => [ours, peer]).filter(Number.isFinite).map(Math.log10);
  const least = Math.floor(Math.min(...exponents));
  const span = Math.max(1, Math.ceil(Math.max(...exponents)) - least);
  const x = (ms: number) => Math.round(left + ((Math.log10(ms) - least) / span) * (width - left - right));
  const bottom = top + points.length * rowHeight;
  const ourMark = (cx: number, cy: number) => `<circle cx="${cx}" cy="${cy}" r="5" fill="#1d5fbf"/>`;
  const peerMark = (cx: number, cy: number) => `<path d="M${cx - 4} ${cy - 4}h8v8h-8z" fill="#fff" stroke="#b4531a" stroke-width="2"/>`;

  const axis = Array.from({ length: span + 1 }, (_, i) => Number(`1e${least + i}`)).map(
    (ms) => `<path d="M${x(ms)} ${top - 8}V${bottom}" stroke="#ddd"/><text x="${x(ms)}" y="${bottom + 16}" text-anchor="middle">${ms} ms</text>`,
  );
  const rows = points
    .toSorted((a, b) => (b.peer || b.ours) - (a.peer || a.ours))
    .map(({ genre, ours, peer }, i) => {
      const y = top + i * rowHeight + 4;
      const comparison = peer
        ? `<path d="M${x(ours)} ${y}H${x(peer)}" stroke="#999"/>${peerMark(x(peer), y)}` +
          `<text x="${width - 12}" y="${y + 4}" text-anchor="end">${figure(peer / ours)}×</text>`
        : '';
      return `<text x="${left - 14}" y="${y + 4}" text-anchor="end">${genre}</text>${comparison}${ourMark(x(ours), y)}`;
    });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${bottom + 28}" role="img" font-family="system-ui, sans-serif" font-size="12" fill="#222">
<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>
<text x="${left}" y="22" font-size="14" font-weight="600">${title}</text>
${ourMark(left + 5, 40)}<text x="${left + 16}" y="44">Inkling</text>${peerMark(left + 85, 40)}<text x="${left + 96}" y="44">cspuz</text>
${[...axis, ...rows].join('\n')}
</svg>
`;
}
