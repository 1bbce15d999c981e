import { SNAPSHOT_IDLE_MS } from '../db/snapshot.js';

/**
 * A response body that takes each piece only when the client is ready for it. A client that stops reading is cut off,
 * so that it cannot keep the snapshot behind the pieces open.
 */
export function downloadOf(pieces: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  let timer: NodeJS.Timeout | undefined;
  const cancel = async (): Promise<void> => {
    clearTimeout(timer);
    await pieces.return(undefined).catch(console.error);
  };
  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    clearTimeout(timer);
    const { done, value } = await pieces.next();
    if (done) return controller.close();
    controller.enqueue(Buffer.from(value));
    timer = setTimeout(() => {
      controller.error(new Error('The client stopped reading a download.'));
      void cancel();
    }, SNAPSHOT_IDLE_MS).unref();
  }
  return new ReadableStream({ pull, cancel }, { highWaterMark: 0 });
}
