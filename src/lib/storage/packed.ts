import { fromBase64, toBase64 } from './base64';

/** Data that travels in a link: JSON, deflated with a checksum, in base64url. */

export const MOST_LINK_CHARACTERS = 200_000;
const MOST_UNPACKED_BYTES = 1_000_000;
const SLICE_BYTES = 1000;

/** Its message is for the person who followed the link. */
export class LinkError extends Error {}

export const damagedLink = (): LinkError =>
  new LinkError('This link is damaged: part of it may have been cut off. Ask for it again.');

const oversizedLink = (): LinkError =>
  new LinkError('This link is too large to open. Ask for the file instead.');

export async function pack(value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]).stream();
  const deflated = await new Response(
    json.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  return toBase64(new Uint8Array(deflated))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export async function unpack(text: string): Promise<unknown> {
  if (text.length > MOST_LINK_CHARACTERS) throw oversizedLink();
  let unpacked = 0;
  try {
    const bytes = fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
    // Fed in slices, so that a small link that inflates hugely is refused before it has.
    let offset = 0;
    const slices = new ReadableStream<BufferSource>({
      pull: (controller) =>
        offset < bytes.length
          ? controller.enqueue(bytes.subarray(offset, (offset += SLICE_BYTES)))
          : controller.close(),
    });
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        if ((unpacked += chunk.length) > MOST_UNPACKED_BYTES) throw oversizedLink();
        controller.enqueue(chunk);
      },
    });
    const json = slices.pipeThrough(new DecompressionStream('deflate')).pipeThrough(meter);
    return await new Response(json).json();
  } catch {
    throw unpacked > MOST_UNPACKED_BYTES ? oversizedLink() : damagedLink();
  }
}

/** A link says its format first, so that a later one is told apart from a damaged one. */
export function requireVersion(fragment: URLSearchParams, version: number): void {
  const given = Number(fragment.get('v'));
  if (given > version) throw new LinkError('This link was made by a later version of Unwind.');
  if (given !== version) throw damagedLink();
}
