// Tabs and elements tell each other that they have stored something.

const CHANNEL = "palm5000";

export class Tabs {
  /** It is open only while it is listened to, since it would keep a removed element alive. */
  #channel?: BroadcastChannel;

  get isListening(): boolean {
    return Boolean(this.#channel);
  }

  /** With nothing, it stops. */
  listen(heard?: () => void): void {
    this.#channel?.close();
    this.#channel = heard && Object.assign(new BroadcastChannel(CHANNEL), { onmessage: heard });
  }

  tell(): void {
    const channel = this.#channel ?? new BroadcastChannel(CHANNEL);
    channel.postMessage(0);
    if (channel !== this.#channel) channel.close();
  }
}
