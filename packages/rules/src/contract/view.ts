import { unwrap, type Result } from '../data/result';
import type { Id } from '../data/schema';
import { distance } from '../geometry';
import {
  boardOf,
  tokensIn,
  type Board,
  type Footprint,
  type TableState,
  type Tiles,
  type Token,
} from '../model';
import type { GameSystem, Health } from './system';

/** A token with its sheet read. */
export interface Actor<Sheet = unknown> extends Token {
  readonly sheet: Sheet;
}

/** Stored values never change in place, so each is parsed once for each system that reads it. */
const parsed = new WeakMap<object, { readonly by: unknown; readonly value: unknown }>();

/** These stand in as keys where nothing is stored yet. */
const BLANK = { book: {}, sheet: {} };

function read<T>(
  stored: unknown,
  blank: object,
  by: GameSystem['id'],
  parse: (stored: unknown) => Result<T>,
): T {
  const key = typeof stored === 'object' ? (stored ?? blank) : null;
  const known = key && parsed.get(key);
  if (known && known.by === by) return known.value as T;
  const result = parse(stored);
  const value = result.ok ? result.value : unwrap(parse(null));
  if (key) parsed.set(key, { by, value });
  return value;
}

/** A table as its game system reads it. */
export class TableView<Sheet = unknown, Book = unknown> {
  constructor(
    protected current: TableState,
    readonly system: GameSystem<Sheet, Book>,
  ) {}

  get state(): TableState {
    return this.current;
  }

  get book(): Book {
    return read(this.state.book, BLANK.book, this.system.id, (stored) =>
      this.system.parseBook(stored),
    );
  }

  asActor(token: Token): Actor<Sheet> {
    return {
      ...token,
      sheet: read(token.sheet, BLANK.sheet, this.system.id, (stored) => this.system.parse(stored)),
    };
  }

  actor(id: Id | null | undefined): Actor<Sheet> | undefined {
    const token = id ? this.state.tokens[id] : undefined;
    return token && this.asActor(token);
  }

  /** The token as it is now, after whatever has been done to it since it was read. */
  latest(token: Token): Actor<Sheet> {
    return this.asActor(this.state.tokens[token.id] ?? token);
  }

  /** Every token in a scene, objects included. */
  actorsIn(scene: Id | null): Actor<Sheet>[] {
    return tokensIn(this.state, scene).map((token) => this.asActor(token));
  }

  /** In the tracker's order. */
  get combatants(): Actor<Sheet>[] {
    return (this.state.fight?.order ?? []).flatMap((id) => this.actor(id) ?? []);
  }

  board(scene: Id | null): Board | undefined {
    return boardOf(this.state, scene);
  }

  distance(a: Footprint, b: Footprint): Tiles {
    return distance(a, b, this.state.settings.diagonals);
  }

  health(token: Token): Health {
    if (token.kind === 'creature') return this.system.health(this.asActor(token));
    const hp = Math.max(0, token.toughness - token.damage);
    return { hp, max: token.toughness, ...(hp === 0 && { down: 'destroyed' }) };
  }

  isStanding(token: Token): boolean {
    return this.health(token).down === undefined;
  }
}
