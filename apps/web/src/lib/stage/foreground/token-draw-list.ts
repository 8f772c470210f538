import { gridOf, scaleOf, type Token } from '@darklantern/rules';
import type { ActiveSource, Level } from '@darklantern/rules/sight';
import type { Picture } from '../core/picture';
import { appearanceOf, type Appearance } from '../paint/token';

export interface DrawnToken {
  readonly token: Token;
  readonly appearance: Appearance;
  /** The light that it is drawn in. */
  readonly level: Level;
}

/** Objects and the fallen lie under the living, and the large under the small. */
const depthOf = ({ token, appearance }: DrawnToken) =>
  (appearance.isObject ? 0 : appearance.isDown ? 10 : 20) -
  token.size +
  (appearance.isActive ? 5 : 0);

const ambientKeyOf = ({ board: { scene }, active }: Picture) =>
  [
    scene.grid,
    scene.scale?.amount,
    scene.tracksLight,
    scene.ambientLight,
    scene.ambientDarkness,
    active,
  ].join();

/** The tokens of a picture, from the bottom up. A drag works out only those that it can affect. */
export class TokenDrawList {
  drawn: readonly DrawnToken[] = [];
  private ambientKey = '';
  private sources: ReadonlySet<ActiveSource> = new Set();
  private health?: Picture['health'];

  show(picture: Picture): void {
    const { tokens, vision, health, active } = picture;
    const { centreOf, tileAt } = gridOf(picture.board.scene);
    const [ambientKey, sources] = [ambientKeyOf(picture), new Set(picture.sources)];
    const changed = [...this.sources, ...sources].filter(
      (one) => this.sources.has(one) !== sources.has(one),
    );
    const known = new Map(
      ambientKey === this.ambientKey ? this.drawn.map((one) => [one.token, one]) : [],
    );
    const looksTheSame = health === this.health;
    [this.ambientKey, this.sources, this.health] = [ambientKey, sources, health];
    this.drawn = tokens
      .map((token) => {
        const before = known.get(token);
        const appearance =
          before && looksTheSame
            ? before.appearance
            : appearanceOf(token, health(token), token.id === active, scaleOf(picture.board.scene));
        const tile = tileAt(centreOf(token));
        const centre = centreOf(tile);
        if (before && !changed.some((source) => source.strengthAt(centre) > 0))
          return before.appearance === appearance ? before : { ...before, appearance };
        return {
          token,
          appearance,
          level: token.shownByDarkness ? 2 : vision.lighting.levelAt(tile),
        };
      })
      .sort((a, b) => depthOf(a) - depthOf(b));
  }
}
