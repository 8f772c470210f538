import { gridOf, type Id, type Point } from '@darklantern/rules';
import type { Camera } from '$lib/stage/core/camera';
import type { Actions, OfferDraft, Selection, Viewpoint } from '$lib/table';
import type { Direction } from '$lib/tools/core/compass';
import { canBuild } from '$lib/tools/core/context';
import { putCopiesAt, type Originals } from '$lib/tools/editing/copies';
import {
  copySelected,
  cutSelected,
  deleteSelected,
  duplicateSelected,
  lockSelected,
} from '$lib/tools/editing/edit-selection';
import {
  activeToken,
  cycleTargets,
  cycleTokens,
  operateNearestDoor,
  step,
  stepAim,
  turnBeam,
} from '$lib/tools/play/keyboard';
import { ping } from '$lib/tools/play/select';
import { isField, LastField } from '$lib/typing/focus';
import { bringIntoView, fit, pickedPoint, zoom } from '../core/framing.svelte';
import type { ToolOptions } from '../core/tool-options.svelte';
import type { ToolRunner } from '../core/tool-runner.svelte';
import type { PointerInput } from './pointer-input';
import { takeStairs } from '$lib/tools/play/stairs';

export type MapDialog = 'keys' | 'look';

interface Needs {
  readonly viewpoint: Pick<Viewpoint, 'board' | 'vision' | 'explored' | 'visibleTokens'>;
  readonly selection: Pick<Selection, 'items'>;
  readonly offerDraft: Pick<OfferDraft, 'intent' | 'current' | 'aim' | 'submit'>;
  readonly actions: Pick<Actions, 'undo' | 'redo'>;
  readonly camera: Camera;
  readonly toolOptions: ToolOptions;
  readonly runner: ToolRunner;
  readonly pointerInput: PointerInput;
  open(dialog: MapDialog): void;
  /** Moves the keyboard's focus to the actions beside the selected token. */
  focusActions(): void;
  /** Null for the party's stash. */
  openLoot(holder: Id | null): void;
  passTurn(withLike: boolean): void;
  goBackATurn(): void;
}

/** By `KeyboardEvent.code`, so that the number pad works whatever Num Lock says. */
const STEPS: Partial<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  Home: 'north-west',
  PageUp: 'north-east',
  End: 'south-west',
  PageDown: 'south-east',
  Numpad7: 'north-west',
  Numpad8: 'north',
  Numpad9: 'north-east',
  Numpad4: 'west',
  Numpad6: 'east',
  Numpad1: 'south-west',
  Numpad2: 'south',
  Numpad3: 'south-east',
};

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Holding one of these goes on stepping, turning, zooming or undoing. Any other acts once. */
const REPEATING = { plain: /^[qe[\]+=-]$/, chord: /^[zy]$/ };

/** Typing belongs to its field, and every key to an open dialog. */
const isTaken = (event: Event): boolean =>
  event.defaultPrevented ||
  isField(event.target) ||
  document.querySelector('dialog[open]') !== null;

/** The keys of the map. They work wherever the focus is, unless something there has a use for them. */
export class Shortcuts {
  readonly lastField = new LastField();
  #copied: Originals = { things: [] };

  constructor(private readonly needs: Needs) {}

  readonly down = (event: KeyboardEvent): void => {
    this.lastField.follow(event);
    if (isTaken(event) || this.lastField.isLost) return;
    // AltGr, which types [ and ] on many keyboards, may report itself as Ctrl and Alt together.
    const isChord = event.metaKey || (event.ctrlKey && !event.altKey);
    const key = event.key.toLowerCase();
    const handler = isChord
      ? this.#chord(key, event.shiftKey)
      : (this.#inContext(event) ?? this.#plain(key, event));
    const isSpent =
      event.repeat && !STEPS[event.code] && !REPEATING[isChord ? 'chord' : 'plain'].test(key);
    if (handler || (isSpent && isChord && key === 'v')) event.preventDefault();
    if (!isSpent) handler?.();
  };

  readonly up = (event: KeyboardEvent | FocusEvent): void => {
    if (!('key' in event) || event.key === ' ') this.needs.pointerInput.spaceIsDown = false;
  };

  /** It also fills the system's clipboard, or an image left there would be what is pasted next. */
  readonly copy = (event: ClipboardEvent): void => {
    const { runner } = this.needs;
    const { context } = runner;
    if (isTaken(event) || !context || !canBuild(context) || getSelection()?.toString()) return;
    const copied = copySelected(context, event.type === 'cut');
    const { things } = copied;
    if (things.length === 0) return;
    this.#copied = copied;
    event.clipboardData?.setData(
      'text/plain',
      things.flatMap(({ thing }) => ('name' in thing ? [thing.name] : [])).join(', ') || ' ',
    );
    event.preventDefault();
    if (copied.wereCut) runner.run(cutSelected);
  };

  /** A pasted file is a map to import, and is left alone. */
  readonly paste = (event: ClipboardEvent): void => {
    const { runner } = this.needs;
    if (isTaken(event) || event.clipboardData?.files.length || this.#copied.things.length === 0)
      return;
    event.preventDefault();
    runner.run((context) =>
      canBuild(context) ? putCopiesAt(context, this.#copied, runner.place) : [],
    );
  };

  #chord(key: string, shift: boolean): (() => void) | undefined {
    const { actions, runner, pointerInput } = this.needs;
    const { context, gesture } = runner;
    if (key === 'z' && !shift)
      return () =>
        gesture?.release
          ? runner.send('back') === 'ignored' && pointerInput.abandon()
          : actions.undo();
    if (key === 'z' || key === 'y') return () => actions.redo();
    return key === 'd' && context && canBuild(context)
      ? () => runner.run(duplicateSelected)
      : undefined;
  }

  /** The keys that mean one thing in a gesture, another while aiming, and another on a button. */
  #inContext(event: KeyboardEvent): (() => void) | undefined {
    const { selection, offerDraft, toolOptions, runner, pointerInput, focusActions } = this.needs;
    const { gesture } = runner;
    const onControl = within(event, 'button, a, summary, input');
    switch (event.key) {
      case 'Escape':
        if (gesture) return () => pointerInput.abandon();
        if (offerDraft.current) return undefined;
        return () =>
          toolOptions.entry.id === 'select' ? (selection.items = []) : toolOptions.choose('select');
      case ' ':
        if (gesture?.waypoint) return () => runner.send('waypoint');
        pointerInput.spaceIsDown = true;
        return undefined;
      case 'Enter':
        if (gesture?.finish) return () => runner.send('finish');
        if (onControl) return undefined;
        return offerDraft.current ? () => offerDraft.submit() : focusActions;
      case 'Backspace':
        return gesture ? () => runner.send('back') : undefined;
    }
    const direction = STEPS[event.code];
    if (
      !direction ||
      event.altKey ||
      gesture?.release ||
      within(event, 'input, [role=log], [role=tabpanel][tabindex]')
    )
      return undefined;
    return () => this.#step(direction);
  }

  #step(direction: Direction): void {
    const { offerDraft, runner } = this.needs;
    runner.run((context) =>
      offerDraft.aim ? stepAim(context, offerDraft.aim, direction) : step(context, direction),
    );
    bringIntoView(this.needs.camera, this.#pickedPoint());
  }

  #cycle(by: 1 | -1): void {
    const { offerDraft, runner } = this.needs;
    runner.run((context) =>
      offerDraft.aim ? cycleTargets(context, offerDraft.aim, by) : cycleTokens(context, by),
    );
    bringIntoView(this.needs.camera, this.#pickedPoint());
  }

  #pickedPoint(): Point | undefined {
    const { viewpoint, offerDraft, runner } = this.needs;
    return pickedPoint(viewpoint, offerDraft.aim, runner.context && activeToken(runner.context));
  }

  #ping(shift: boolean): void {
    const { runner } = this.needs;
    runner.run((context) => {
      const token = activeToken(context);
      const at =
        runner.pointer || !token ? runner.place : gridOf(context.board.scene).centreOf(token);
      return ping({ at, shift, alt: false, touch: false }, context).commands ?? [];
    });
  }

  #plain(key: string, event: KeyboardEvent): (() => void) | undefined {
    const { viewpoint, camera, toolOptions, runner, open } = this.needs;
    if (event.altKey && /^[a-z]$/.test(key)) return undefined;
    const tool = toolOptions.offered.find((entry) => entry.key.toLowerCase() === key);
    if (tool) return () => toolOptions.choose(tool.id);
    const turn = event.shiftKey ? 15 : 45;
    const anyone: Partial<Record<string, () => void>> = {
      '?': () => open('keys'),
      l: () => open('look'),
      b: () => {
        const [first] = this.needs.selection.items;
        const own = runner.context && activeToken(runner.context);
        this.needs.openLoot(first?.kind === 'tokens' ? first.id : (own?.id ?? null));
      },
      ']': () => this.#cycle(1),
      '[': () => this.#cycle(-1),
      o: () => runner.run(operateNearestDoor),
      g: () => runner.run((context) => takeStairs(context, event.shiftKey ? 'up' : 'down')),
      q: () => runner.run((context) => turnBeam(context, -turn)),
      e: () => runner.run((context) => turnBeam(context, turn)),
      p: () => this.#ping(event.shiftKey),
      c: () => {
        const point = this.#pickedPoint();
        if (point) camera.centreOn(point);
      },
      '.': () => this.needs.passTurn(false),
      '>': () => this.needs.passTurn(true),
      ',': () => this.needs.goBackATurn(),
      '+': () => zoom(camera, 1),
      '=': () => zoom(camera, 1),
      '-': () => zoom(camera, -1),
      '0': () => fit(camera, viewpoint),
    };
    const builder: typeof anyone = {
      delete: () => runner.run(deleteSelected),
      backspace: () => runner.run(deleteSelected),
      k: () => runner.run(lockSelected),
    };
    return anyone[key] ?? (runner.context && canBuild(runner.context) ? builder[key] : undefined);
  }
}
