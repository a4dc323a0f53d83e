import { PING_BODY_READ } from "@jarvis/core/ping-limit";

/** The end of a stream, as much as a ping needs, in the same memory however long the stream is. */
export class PingBody {
  private readonly buffer = Buffer.allocUnsafe(2 * PING_BODY_READ);
  private length = 0;

  add(chunk: Buffer): void {
    const added = chunk.subarray(-PING_BODY_READ);
    if (this.length + added.length > this.buffer.length) this.length = this.bytes().copy(this.buffer);
    this.length += added.copy(this.buffer, this.length);
  }

  bytes(): Buffer {
    return this.buffer.subarray(Math.max(0, this.length - PING_BODY_READ), this.length);
  }
}
