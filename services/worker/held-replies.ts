// Replies that are paid for while the database cannot take them. Their room is taken before a call is sent, so that
// they can be written on a disk that has filled up since, and the next worker stores them.
import { randomBytes } from 'node:crypto';
import { type FileHandle, mkdir, open, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isOutOfSpace } from '../../adapters/store/disk.js';
import type { Ledger, Reservation, Settlement } from '../../adapters/store/ledger.js';
import { DatabaseUnavailable } from '../../adapters/store/unavailable.js';

/** A reply is kept with its prompt, which holds a passage. */
const BYTES_PER_CALL = 128 * 1024;
const OWN_FILES = new Set<string>();

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function parsed(line: string): [Reservation, Settlement] | undefined {
  try {
    return JSON.parse(line);
  } catch {
    // Unused room, or what is left of an older line.
    return undefined;
  }
}

export class HeldReplies {
  private readonly folder: string;
  private readonly name = `${process.pid}-${randomBytes(4).toString('hex')}`;
  private readonly held = new Set<string>();
  private file?: FileHandle;
  private room = 0;
  private used = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly home: string) {
    this.folder = join(home, 'held-replies');
    OWN_FILES.add(this.name);
  }

  /** Stores what other workers could not. Settling twice is harmless, so it does not matter who else does the same. */
  async recover(ledger: Ledger): Promise<void> {
    for (const name of await readdir(this.folder).catch(() => [])) {
      const pid = Number.parseInt(name, 10);
      // A container that starts again has the same pid.
      const isInUse = pid === process.pid ? OWN_FILES.has(name) : isAlive(pid);
      const lines = (await readFile(join(this.folder, name), 'utf8').catch(() => '')).split('\n');
      for (const entry of lines.map(parsed)) if (Array.isArray(entry)) await ledger.settle(...entry);
      if (!isInUse) await rm(join(this.folder, name), { force: true });
    }
  }

  /** Rejects if the disk is too full to keep the replies of this many calls. */
  async makeRoom(calls: number): Promise<void> {
    try {
      await this.inTurn(async () => {
        const size = this.used + calls * BYTES_PER_CALL;
        if (size > this.room) await this.write(Buffer.alloc(size - this.room, ' '), this.room);
      });
    } catch (cause) {
      // A worker with a database elsewhere may have no home that it can write to, and holds replies in memory alone.
      if (isOutOfSpace(cause)) throw new DatabaseUnavailable(`The disk that holds ${this.home} is full.`, { cause });
    }
  }

  /** Says whether the reply is now safe on the disk. */
  async keep(call: Reservation, { answer, ...rest }: Settlement): Promise<boolean> {
    if (this.held.has(call.id)) return true;
    // The trail keeps no pictures.
    const settlement = { ...rest, answer: answer && { ...answer, request: { ...answer.request, images: undefined } } };
    const line = Buffer.from(`${JSON.stringify([call, settlement])}\n`);
    const writing = this.inTurn(async () => {
      await this.write(line, this.used);
      await this.file?.datasync();
      this.used += line.length;
      this.held.add(call.id);
    });
    return writing.then(
      () => true,
      () => false,
    );
  }

  /** The database has it now. */
  async release(call: Reservation): Promise<void> {
    await this.inTurn(async () => {
      if (this.held.delete(call.id) && this.held.size === 0) this.used = 0;
    });
  }

  async close(): Promise<void> {
    await this.inTurn(async () => {
      await this.file?.close();
      if (this.file && this.held.size === 0) await rm(join(this.folder, this.name), { force: true });
      OWN_FILES.delete(this.name);
    });
  }

  private async write(bytes: Buffer, position: number): Promise<void> {
    if (!this.file) await mkdir(this.folder, { recursive: true, mode: 0o700 });
    this.file ??= await open(join(this.folder, this.name), 'w', 0o600);
    for (let done = 0; done < bytes.length; )
      done += (await this.file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
    this.room = Math.max(this.room, position + bytes.length);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }
}
