import type { Id, Result, Source, ThingKind, Things, Token } from '@darklantern/rules';
import type { PrepEditor } from '@darklantern/table/prep';
import type { Subject } from '$lib/ui/FieldControl.svelte';
import { patches } from './selection';

/** Some things, and how to change those same things even after the selection has moved on. */
export interface Editing<T> {
  readonly subject: Subject;
  readonly things: readonly T[];
  /** Is given what to change in each thing. */
  readonly change: (fieldsFor: (thing: T) => Partial<T>) => Result<unknown>;
}

export const editingIn = <Kind extends ThingKind>(
  prep: PrepEditor,
  scene: Id,
  kind: Kind,
  things: readonly Things[Kind][],
  name: string,
): Editing<Things[Kind]> => ({
  subject: { key: `${kind} ${things.map(({ id }) => id).join()}`, name },
  things,
  change: (fieldsFor) => prep.edit(scene, patches(kind, things, fieldsFor)),
});

/** The lights that these tokens carry. */
export const lightsOf = ({ subject, things, change }: Editing<Token>): Editing<Source> => ({
  subject: { key: `${subject.key} light`, name: `${subject.name}’s light` },
  things: things.flatMap(({ light }) => light ?? []),
  change: (fieldsFor) =>
    change(({ light }) => ({ light: light && { ...light, ...fieldsFor(light) } })),
});
