/** Events that wait for one taker. */
export class Queue<Item> {
  private readonly items: Item[] = [];
  private wake?: () => void;

  push(item: Item): void {
    this.items.push(item);
    this.wake?.();
  }

  get isEmpty(): boolean {
    return this.items.length === 0;
  }

  async take(): Promise<Item> {
    if (this.isEmpty) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.items.shift() as Item;
  }
}
