import { isDeepStrictEqual } from 'node:util';
import { unwrap, type Action, type Id, type SystemId, type TableState } from '@darklantern/rules';
import type { TableClient } from '@darklantern/table';
import { writeTableFile } from '@darklantern/table/file';
import type { Cable } from '../../sync/cable';
import { deviceAt, isSettled, linkOf, openSettled, until } from '../../sync/device';

/** A GM and two players at one table, who take turns and wait for each other. */
export class Group {
  #away: TableClient | undefined;

  static async gather(relay: string, name: string, system: SystemId): Promise<Group> {
    const [laptop, phone, tablet] = [
      await deviceAt(relay),
      await deviceAt(relay),
      await deviceAt(relay),
    ];
    const table = unwrap(await laptop.tables.create({ name, system, gmName: 'Mara' }));
    const gm = await openSettled(laptop, table);
    unwrap(await phone.tables.join(linkOf(gm, 'invite'), 'Ann'));
    unwrap(await tablet.tables.join(linkOf(gm, 'invite'), 'Bo'));
    const [ann, bo] = [await openSettled(phone, table), await openSettled(tablet, table)];
    const group = new Group(gm, ann, bo, phone.cable);
    await group.catchUp(bo);
    return group;
  }

  private constructor(
    readonly gm: TableClient,
    readonly ann: TableClient,
    readonly bo: TableClient,
    private readonly annsCable: Cable,
  ) {}

  get clients(): TableClient[] {
    return [this.gm, this.ann, this.bo];
  }

  /** As whoever is about to act sees it. */
  get state(): TableState {
    return (this.#away ?? this.gm).snapshot.state;
  }

  /** Throws where the rules refuse it. */
  async play(seat: Id, action: Action): Promise<Id> {
    const client = this.clients.find((one) => one.seat === seat) ?? this.gm;
    const id = unwrap(client.act(action));
    if (client !== this.#away) await this.catchUp(client);
    return id;
  }

  async catchUp(withWhom: TableClient): Promise<void> {
    await until(withWhom, isSettled);
    for (const client of this.clients)
      await until(
        client,
        (now) => isSettled(now) && isDeepStrictEqual(now.confirmed, withWhom.snapshot.confirmed),
      );
  }

  async whileAnnIsOffline(work: () => Promise<void>): Promise<void> {
    this.annsCable.cut();
    await until(this.ann, ({ link }) => link.kind === 'offline');
    this.#away = this.ann;
    await work();
    this.#away = undefined;
    this.annsCable.mend();
    await this.catchUp(this.ann);
  }

  /** The GM's table file, and the state that a player was left looking at. */
  async leave(): Promise<{ file: Uint8Array; state: TableState }> {
    const blob = unwrap(await writeTableFile(unwrap(await this.gm.archive())));
    const state = this.bo.snapshot.confirmed;
    await Promise.all(this.clients.map((client) => client.close()));
    return { file: new Uint8Array(await blob.arrayBuffer()), state };
  }
}
