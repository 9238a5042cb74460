// Which files an element is to run: those of its latest `src`, or those that it was given since.
import { download, type Files, type ShowProgress } from "./files.js";

export class Source {
  /** Once they have come. */
  files?: Files;
  #abort?: AbortController;
  #isDropped = false;

  constructor(readonly src?: string) {}

  /** Undefined if there are none, or another source has taken its place. It asks again after a failure. */
  async get(showProgress: ShowProgress): Promise<Files | undefined> {
    if (this.src && !this.files && !this.#isDropped) {
      this.#abort = new AbortController();
      showProgress(0);
      try {
        this.files = await download(this.src, this.#abort.signal, showProgress);
      } catch (error) {
        this.#abort.abort();
        if (!this.#isDropped) throw error;
      } finally {
        showProgress();
      }
    }
    return this.#isDropped ? undefined : this.files;
  }

  drop(): void {
    this.#isDropped = true;
    this.#abort?.abort();
  }
}
