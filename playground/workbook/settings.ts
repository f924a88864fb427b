import type { ArrivedSettings } from "../../taskpane/workbook/workbook";

/** The pane's settings, which the playground keeps without looking inside them. */
export class PaneSettings {
  /** JSON, so that no later change to the pane's own object reaches it. Undefined until the pane saves some. */
  json: string | undefined;
  onChange: () => void = () => undefined;
  private readonly listeners = new Set<(arrived: ArrivedSettings) => void>();
  private readonly waiting: ArrivedSettings[] = [];

  constructor(json: string | undefined) {
    this.json = json;
  }

  load(): unknown {
    return this.json && JSON.parse(this.json);
  }

  save(settings: object): void {
    const json = JSON.stringify(settings);
    if (json === this.json) return;
    this.json = json;
    this.onChange();
  }

  /** Hands the pane an opened file's settings to merge with its own. They wait until it listens. */
  arrive(arrived: ArrivedSettings): void {
    if (this.listeners.size === 0) this.waiting.push(arrived);
    for (const listener of this.listeners) listener(arrived);
  }

  onArrived(listener: (arrived: ArrivedSettings) => void): () => void {
    this.listeners.add(listener);
    for (const arrived of this.waiting.splice(0)) listener(arrived);
    return () => void this.listeners.delete(listener);
  }
}
