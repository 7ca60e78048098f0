import { watchForWipes, wipes } from "./wipes";

type Context = CanvasRenderingContext2D;

/** A context that records shapes and not pixels. Its layers must do so too. */
export interface Recorder extends Context {
  blank(): Recorder;
}

export const isRecorder = (context: Context): context is Recorder => "blank" in context;

/** A picture that seldom changes. Each canvas keeps a copy at its own resolution, which goes when it does. */
export class Layer {
  private readonly copies = new WeakMap<Context, { brush: Context; key: unknown[] }>();

  /** Calls `paint` only if the view, or anything in `inputs`, differs from the last time. */
  show(context: Context, inputs: unknown[], paint: (brush: Context) => void): void {
    const [transform, { width, height }] = [context.getTransform(), context.canvas];
    const key = [width, height, String(transform), wipes.value, ...inputs];
    const kept = this.copies.get(context);
    const brush =
      kept?.brush ??
      (isRecorder(context) ? context.blank() : document.createElement("canvas").getContext("2d"));
    if (!brush || width * height === 0) return;
    if (!kept && !isRecorder(brush)) watchForWipes(brush.canvas);
    if (!kept || key.some((part, index) => part !== kept.key[index])) {
      // Setting the size also clears it.
      Object.assign(brush.canvas, { width, height });
      brush.setTransform(transform);
      paint(brush);
      this.copies.set(context, { brush, key });
    }
    context.save();
    context.resetTransform();
    context.drawImage(brush.canvas, 0, 0);
    context.restore();
  }
}
