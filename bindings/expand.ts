// Undoes wasm/squeeze, whose streams.go has the format.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The first stream of each kind. */
const enum Stream {
  literals = 0,
  counts = literals + 256,
  highs = counts + 256,
  middles = highs + 4,
  lows = middles + 2,
  lengths = lows + 2,
  count = lengths + 4,
}

const sameDistance = 255;
const earlierDistance = 254;

/** Gives the next piece of a stream, or nothing at its end. */
export type Read = () => Promise<Uint8Array | undefined>;

/** Reads what the deflated file holds, and yields each part of the module as soon as it is there. They share one buffer. */
export async function* expand(read: Read): AsyncGenerator<Bytes, undefined> {
  const take = taker(read);
  const numbers = async (count: number) => {
    const view = new DataView((await take(4 * count)).buffer);
    return Int32Array.from({ length: count }, (_, i) => view.getUint32(4 * i, true));
  };
  const [size = 0] = await numbers(1);
  const text = new Uint8Array(size + 8); // A copy goes eight bytes at a time, and may run over.
  for (let start = 0; start < size; ) {
    const [end = 0] = await numbers(1);
    const cursors = await numbers(Stream.count);
    let total = 0;
    for (const [stream, length] of cursors.entries()) [cursors[stream], total] = [total, total + length];
    expandPart(await take(total), cursors, text, start, end);
    yield text.subarray(start, end);
    start = end;
  }
}

function taker(read: Read): (count: number) => Promise<Bytes> {
  let held: Uint8Array | undefined = new Uint8Array();
  return async (count) => {
    const taken = new Uint8Array(count);
    for (let at = 0; at < count; ) {
      if (held?.length === 0) held = await read();
      if (!held) throw new Error('it is cut short');
      const piece = held.subarray(0, count - at);
      taken.set(piece, at);
      [at, held] = [at + piece.length, held.subarray(piece.length)];
    }
    return taken;
  };
}

const next = (packed: Uint8Array, cursors: Int32Array, stream: number) => packed[cursors[stream]!++]!;

function expandPart(packed: Uint8Array, cursors: Int32Array, text: Uint8Array, start: number, stop: number): void {
  const words = new DataView(text.buffer);
  for (let at = start, before = text[start - 1] ?? 0, distance = 0, earlier = 0; at < stop; before = text[at - 1]!) {
    const count = next(packed, cursors, Stream.counts + before);
    for (const end = at + count; at < end; at++) text[at] = before = next(packed, cursors, Stream.literals + before);
    const high = next(packed, cursors, Stream.highs + Math.min(count, 3));
    let ofLength: number = Stream.lengths;
    if (high === earlierDistance) {
      const latest = distance;
      distance = earlier;
      earlier = latest;
      ofLength += 1;
    } else if (high !== sameDistance) {
      earlier = distance;
      distance = (high << 8) | next(packed, cursors, Stream.middles + Math.min(high, 1));
      distance = (distance << 8) | next(packed, cursors, Stream.lows + Math.min(distance, 1));
      ofLength += 2 + Math.min(high, 1);
    }
    const end = at + next(packed, cursors, ofLength);
    for (; at < end; at += 8) {
      words.setInt32(at, words.getInt32(at - distance, true), true);
      words.setInt32(at + 4, words.getInt32(at + 4 - distance, true), true);
    }
    at = end;
  }
}
