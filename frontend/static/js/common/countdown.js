/** Counts down to a moment on the server's clock, which this device's may not match. */

export class Countdown {
  #timer = 0;
  #show;

  /** @param {(seconds: number) => void} show Gets whole seconds, rounded up, down to 0. */
  constructor(show) {
    this.#show = show;
  }

  /**
   * @param {number} moment
   * @param {number} now The server's time.
   */
  to(moment, now) {
    const end = Date.now() + (moment - now) * 1000;
    const tick = () => {
      const left = Math.max(0, end - Date.now());
      this.#show(Math.ceil(left / 1000));
      if (left > 0) this.#timer = setTimeout(tick, (left % 1000) + 5);
    };
    this.stop();
    tick();
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
