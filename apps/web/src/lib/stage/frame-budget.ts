const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
/** Drawing is slow once most of this many frames in a row have taken longer than `SLOW_MS`. */
const SAMPLES = 20;
const SLOW_MS = 45;
/** A gesture is over once nothing has moved for this long. */
const SETTLE_MS = 300;
/** Opening a scene moves the camera a few times too. */
const MOVES_IN_A_GESTURE = 4;

function drawsInSoftware(gl: WebGL2RenderingContext): boolean {
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  return SOFTWARE.test(String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)));
}

/** How much drawing this device can afford. Once found slow, it stays so. */
export class FrameBudget {
  isSlow: boolean;
  private gaps: number[] = [];
  private moves = 0;
  private settling?: ReturnType<typeof setTimeout>;

  /** `onSettle` is called when a coarse picture should be drawn again finely. */
  constructor(
    gl: WebGL2RenderingContext,
    private readonly onSettle: () => void,
  ) {
    this.isSlow = drawsInSoftware(gl);
  }

  /** Pixels of the canvas to a CSS pixel. */
  get density(): number {
    return Math.min(devicePixelRatio, this.isSlow ? 1 : 2);
  }

  /** Texels of background to a pixel of the canvas: a quarter of the work in mid-gesture. */
  get fineness(): number {
    return this.isSlow && this.moves >= MOVES_IN_A_GESTURE ? 0.5 : 1;
  }

  /** The camera has moved, or something that is being dragged. */
  recordMove(): void {
    this.moves++;
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      const wasCoarse = this.fineness < 1;
      this.moves = 0;
      if (wasCoarse) this.onSettle();
    }, SETTLE_MS);
  }

  /** The time from drawing one frame to being offered the next. */
  record(gap: number): void {
    if (this.gaps.push(gap) < SAMPLES) return;
    if (this.gaps.filter((each) => each > SLOW_MS).length > SAMPLES * 0.75) this.isSlow = true;
    this.gaps = [];
  }
}
