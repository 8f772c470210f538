import { mapTargetsInText, targetsIn, type Target } from '@darklantern/journal/page';
import {
  counted,
  fail,
  isPlayersCharacter,
  keyById,
  ok,
  systemOf,
  type Id,
  type Result,
  type Scene,
  type TableState,
  type Token,
} from '@darklantern/rules';
import type { TableClient } from '../client/core/types';
import type { Notebook, PageListing } from '../notebook/types';
import { withLootClosed } from '../prep/document/hidden-loot';
import { asEntry } from '../prep/library';
import type { PrepEditor } from '../prep/types';
import { idFrom } from '../protocol/ids';
import {
  assetsNamedIn,
  PACK_KINDS,
  type Pack,
  type PackContents,
  type PackedPage,
  type PackedScene,
  type PackKind,
} from './contents';

/** A GM's hold on a table. */
export interface GmTable {
  readonly client: Pick<TableClient, 'snapshot' | 'images'>;
  readonly prep: PrepEditor;
  readonly notebook: Notebook;
}

/** Ids. A creature is an entry of the library, or a token. */
export type PackChoice = Readonly<Record<PackKind, readonly Id[]>>;

function packedScenes({ prep }: GmTable, state: TableState, ids: readonly Id[]): PackedScene[] {
  return prep.scenes.flatMap(({ id, name, folder, settings }) => {
    const board = ids.includes(id) && prep.board(id);
    if (!board) return [];
    const tokens = board.tokens
      .filter((token) => !isPlayersCharacter(state, token))
      .map((token) => withLootClosed(state, token));
    const scene = { ...board.scene, ...settings, name };
    return { scene, tokens, folder, isNameSecret: name !== settings.name };
  });
}

/** A token becomes an entry. Where its scene is packed too, the one that stands there keeps the id that links name. */
function packedCreatures({ prep }: GmTable, state: TableState, choice: PackChoice): Token[] {
  const library = keyById(prep.library);
  return choice.creatures.flatMap((id) => {
    const token = prep.token(id);
    if (!token) return library[id] ?? [];
    const isPacked = choice.scenes.includes(token.scene ?? '');
    return { ...asEntry(state, token), id: isPacked ? idFrom(`entry/${id}`) : id };
  });
}

function packedPages({ notebook }: GmTable, ids: ReadonlySet<Id>): PackedPage[] {
  return notebook.pages.flatMap(({ id, title, folder }) => {
    const content = ids.has(id) && notebook.content(id);
    return content ? { id, title, folder, content } : [];
  });
}

const pagesOfPins = ({ notes }: Scene): Id[] =>
  Object.values(notes).flatMap(({ page }) => page ?? []);

/** A scene brings the pages that its pins open. Whatever has been deleted since it was chosen is left out. */
function contentsOf(table: GmTable, name: string, choice: PackChoice): PackContents {
  const { state } = table.client.snapshot;
  const scenes = packedScenes(table, state, choice.scenes);
  const pages = new Set([...choice.pages, ...scenes.flatMap(({ scene }) => pagesOfPins(scene))]);
  const played = scenes.map(({ scene }) => scene.sound?.hash);
  return {
    name,
    origin: { system: systemOf(state).id, book: state.book },
    scenes,
    creatures: packedCreatures(table, state, choice),
    pages: packedPages(table, pages),
    rollTables: choice.rollTables.flatMap((id) => state.rollTables[id] ?? []),
    sounds: table.prep.sounds.filter(({ id }) => played.includes(id)),
  };
}

/** A listing is the same object until its page changes, so ticking one box does not read every page again. */
const linksOfPages = new WeakMap<PageListing, Target[]>();

function linksOfPage(notebook: Notebook, id: Id): Target[] {
  const page = notebook.page(id);
  if (!page) return [];
  const links = linksOfPages.get(page) ?? targetsIn(notebook.content(id) ?? { type: 'doc' });
  linksOfPages.set(page, links);
  return links;
}

function linksOfPins({ notes }: Scene): Target[] {
  const targets: Target[] = [];
  for (const { text } of Object.values(notes))
    mapTargetsInText(text, (target) => void targets.push(target));
  return targets;
}

/** What a pack of this choice would link to, and not hold. A pin or a token stands for its scene. */
export function linkedFrom(table: GmTable, choice: PackChoice): PackChoice {
  const { prep, notebook, client } = table;
  const chosenScenes = choice.scenes.flatMap((id) => prep.board(id)?.scene ?? []);
  const packed = new Set([...choice.pages, ...chosenScenes.flatMap(pagesOfPins)]);
  const links = [
    ...chosenScenes.flatMap(linksOfPins),
    ...[...packed].flatMap((id) => linksOfPage(notebook, id)),
  ];
  const idsOf = (kind: Target['kind']) =>
    links.flatMap((link) => (link.kind === kind ? link.id : []));
  const [pins, creatures] = [
    idsOf('pin'),
    idsOf('creature').filter((id) => !choice.creatures.includes(id)),
  ];
  const scenes = [...idsOf('scene'), ...creatures.map((id) => prep.token(id)?.scene)];
  const hasPin = (scene: Id) => pins.some((pin) => prep.board(scene)?.scene.notes[pin]);
  const pages = new Set(idsOf('page'));
  const linked: PackChoice = {
    scenes: prep.scenes.map(({ id }) => id).filter((id) => scenes.includes(id) || hasPin(id)),
    creatures: prep.library.map(({ id }) => id).filter((id) => creatures.includes(id)),
    pages: notebook.pages.map(({ id }) => id).filter((id) => pages.has(id) && !packed.has(id)),
    rollTables: [...new Set(idsOf('table'))].filter((id) => client.snapshot.state.rollTables[id]),
  };
  const unchosen = (kind: PackKind) => linked[kind].filter((id) => !choice[kind].includes(id));
  return Object.fromEntries(PACK_KINDS.map((kind) => [kind, unchosen(kind)])) as Record<
    PackKind,
    Id[]
  >;
}

export async function gatherPack(
  table: GmTable,
  name: string,
  choice: PackChoice,
): Promise<Result<Pack>> {
  const contents = contentsOf(table, name, choice);
  if (PACK_KINDS.every((kind) => contents[kind].length === 0))
    return fail('Choose something to put in the pack.');
  const named = assetsNamedIn(contents);
  const assets = await table.client.images.all(named);
  if (assets.size < named.size)
    return fail(
      `${counted(named.size - assets.size, 'image or sound', 'images or sounds')} of that pack could not be found, here or on the relay. Try again once you are online, or leave out what uses them.`,
    );
  return ok({ ...contents, assets });
}
