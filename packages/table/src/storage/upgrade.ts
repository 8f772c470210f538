import type { Change } from './store';

/** Gives the changes that take a container from one version to the next. It writes nothing itself. */
export type Upgrade<Source> = (source: Source) => Promise<readonly Change[]> | readonly Change[];

/** A container's format: its upgrades in order, the first of them from version 1 to 2. */
export type Upgrades<Source> = readonly Upgrade<Source>[];

export const newestOf = (upgrades: readonly unknown[]): number => upgrades.length + 1;

export interface Container<Source> {
  readonly source: Source;
  /** The change that records the container's version. */
  stamp(version: number): Change;
  /** Makes all the changes or none. */
  write(changes: readonly Change[]): Promise<void>;
}

/** Each step commits with its stamp, so after a crash the container is whole at some version. */
export async function upgrade<Source>(
  container: Container<Source>,
  from: number,
  upgrades: Upgrades<Source>,
): Promise<void> {
  for (const [i, step] of upgrades.slice(from - 1).entries())
    await container.write([...(await step(container.source)), container.stamp(from + i + 1)]);
}
