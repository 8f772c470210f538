import { done, fail, type Done } from '@darklantern/rules';
import { expect, test } from 'vitest';
import { Drafts, type Draft } from './drafts.svelte';

function tab(stored: string | null = null) {
  const store = { read: () => stored, write: (text: string) => void (stored = text) };
  const saved: string[] = [];
  const save = ({ text }: Draft): Done =>
    text.length > 8 ? fail('Too long.') : (saved.push(text), done);
  return { load: () => new Drafts(store), saved, save };
}

const typed = (text: string): Draft => ({ text, label: 'Notes', base: '' });

test('a draft is unsaved until its box goes, and is saved once, for its own field', () => {
  const { load, saved, save } = tab();
  const drafts = load();
  const close = drafts.open('goblin notes', '', save);
  drafts.open('ogre notes', '', () => fail('This is the wrong creature.'));
  drafts.keep('goblin notes', typed('Sly'));
  expect(drafts.unsaved).toMatchObject([{ key: 'goblin notes', text: 'Sly' }]);
  close();
  drafts.saveAll();
  expect([saved, drafts.unsaved]).toEqual([['Sly'], []]);
});

test('a refused draft is kept with its reason, across a reload', () => {
  const { load, save } = tab();
  const drafts = load();
  drafts.open('notes', '', save);
  drafts.keep('notes', typed('Far too long'));
  drafts.saveAll();
  expect(load().unsaved).toMatchObject([{ text: 'Far too long', problem: 'Too long.' }]);
});

test.each([
  ['was lost is made again', '', ['Sly', 'Sly']],
  ['arrived is not', 'Sly', ['Sly']],
  ['somebody has since written over is not', 'Slow', ['Sly']],
])('a save made as the page closed that %s', (_, found, expected) => {
  const { load, saved, save } = tab();
  const closing = load();
  closing.open('notes', '', save);
  closing.keep('notes', typed('Sly'));
  closing.saveAll();
  const reloaded = load();
  expect(reloaded.unsaved).toEqual([]);
  reloaded.open('notes', found, save);
  expect([saved, reloaded.get('notes')]).toEqual([expected, undefined]);
});

test.each(['{', '[["notes", {"text": 7}]]'])('a store that holds %s is taken as empty', (text) => {
  expect(tab(text).load().get('notes')).toBeUndefined();
});
