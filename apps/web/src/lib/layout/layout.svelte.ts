import type { Box } from '@darklantern/rules';
import { createContext, onDestroy } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { MediaQuery } from 'svelte/reactivity';
import type { DockState } from '$lib/table';
import { boxAround, CORNERS, inCorner, overlaps, slid, type Corner, type Cover } from './clearance';
import { slotFor, type Place, type Slot } from './places';

const COMPACT =
  '(max-width: 760px), (max-height: 560px), (max-width: 940px) and (orientation: landscape)';
const DOCK_BELOW = '(max-width: 760px), (orientation: portrait)';
const FIXED: readonly Slot[] = ['tools', 'view', 'top', 'bottom', 'options'];

/** Owns the place of every panel, and knows what they cover of the map. */
export class Layout {
  /** Undefined until it has been measured. */
  cover = $state.raw<Cover>();
  /** The part of the map's element that panels keep off, in CSS pixels. */
  keptClear = $state.raw<Box>();

  /** On a small screen one unfolds the dock's foot, which then takes the corner's panels too. */
  #hasSidePanel = $state(false);
  readonly #dock: Pick<DockState, 'tab'>;
  readonly #compact = new MediaQuery(COMPACT);
  readonly #dockBelow = new MediaQuery(DOCK_BELOW);
  readonly #elements = $state<Partial<Record<Slot | 'map', HTMLElement>>>({});
  readonly #sizes = new ResizeObserver(() => this.#measure());

  constructor(dock: Pick<DockState, 'tab'>) {
    this.#dock = dock;
  }

  get isCompact(): boolean {
    return this.#compact.current;
  }

  /** Under the map, where it has half of the screen's height at most. */
  get isDockBelow(): boolean {
    return this.#dockBelow.current;
  }

  readonly corner: Corner = $derived.by(() => {
    const { cover, keptClear } = this;
    const free = keptClear && cover?.corners.findIndex((box) => !overlaps(box, keptClear));
    return CORNERS[free ?? 0] ?? CORNERS[0];
  });

  readonly hidesReadout: boolean = $derived.by(() => {
    const { cover, keptClear } = this;
    return keptClear !== undefined && !!cover?.readout.some((box) => overlaps(box, keptClear));
  });

  elementFor(place: Place): HTMLElement | undefined {
    const screen = {
      isCompact: this.isCompact,
      isDockOpen: this.#dock.tab !== null || (this.isCompact && this.#hasSidePanel),
    };
    return this.#elements[slotFor(place, screen)];
  }

  /** Makes an element one of the slots, or the frame that lies exactly over the map. */
  register(name: Slot | 'map'): Attachment<HTMLElement> {
    return (element) => {
      this.#elements[name] = element;
      return this.watch(element);
    };
  }

  /** Measures again whenever this element changes size, and when it has gone. */
  watch(element: HTMLElement): () => void {
    this.#sizes.observe(element);
    return () => {
      this.#sizes.unobserve(element);
      requestAnimationFrame(() => this.#measure());
    };
  }

  close(): void {
    this.#sizes.disconnect();
  }

  #measure(): void {
    const { map, corner } = this.#elements;
    if (!map?.isConnected || !corner) return;
    const { x, y } = map.getBoundingClientRect();
    const boxOf = (element: Element) =>
      slid(element.getBoundingClientRect(), { across: -x, down: -y });
    const panelsIn = (slot: Slot) =>
      [...(this.#elements[slot]?.children ?? [])]
        .map(boxOf)
        .filter(({ top, bottom }) => bottom > top);
    this.#hasSidePanel = !!this.#elements.dock?.querySelector('[data-place=side] > *');
    const stack = panelsIn('corner');
    this.cover = {
      bounds: boxOf(map),
      fixed: FIXED.flatMap(panelsIn),
      corners:
        stack.length > 0 ? CORNERS.map((at) => inCorner(boxAround(stack), boxOf(corner), at)) : [],
      readout: panelsIn('readout'),
    };
  }
}

const [useLayout, setLayout] = createContext<Layout>();
export { useLayout };

/** Call it while the screen's component starts. */
export function provideLayout(dock: Pick<DockState, 'tab'>): void {
  const layout = setLayout(new Layout(dock));
  onDestroy(() => layout.close());
}
