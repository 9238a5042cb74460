// Reads a program's files: the addresses in `src`, or the page's own bytes.
import { type ByteSource, bytesOf } from "../../machine/prc/files/bytes.js";
import type { Database } from "../../machine/prc/files/database.js";
import { checkLimit, MAX_FILE_BYTES } from "../../machine/prc/files/limits.js";
import { readFiles } from "../../machine/prc/files/read-files.js";

export type GivenFile = Blob | ByteSource;

/** With no arguments: it is over. `total` is 0 where a server does not say. */
export type ShowProgress = (loaded?: number, total?: number) => void;

export interface Files {
  /** For a recording. */
  names: string[];
  databases: Database[];
}

export class DownloadError extends Error {
  override name = "DownloadError";

  constructor(name: string, cause: string) {
    super(`cannot load ${name}: ${cause}`);
  }
}

/** Spaces part the addresses, but for those within a file's name, as in `Space Trader.prc`. */
export function addressesIn(src: string): string[] {
  return src.split(/\s+(?<=(?:\.[a-z]{2,4}|[?:][^\s/]*)\s+)|\s+(?![^/:]*?\.(?:prc|pdb|zip))/i);
}

/** As a script that lies beside the file would name it. */
function fileNameIn(address: string): string {
  const name = address.replace(/[?#].*/, "").replace(/.*\//, "");
  // Unlike decodeURIComponent, this bears a stray % sign.
  return new URLSearchParams(`=${name.replace(/[+&]/g, encodeURIComponent)}`).get("") || address;
}

/** A browser does not tell a script why a request has failed. */
function likelyCause({ origin, protocol }: URL): string {
  if (protocol === "file:")
    return "a page that is opened from disk may not read files; serve it, or use palm5000 bundle";
  return origin === location.origin
    ? "the server cannot be reached"
    : `the request to ${origin} was blocked or has failed; another site must allow it with Access-Control-Allow-Origin (CORS)`;
}

export async function download(src: string, signal: AbortSignal, showProgress: ShowProgress): Promise<Files> {
  const addresses = addressesIn(src);
  const names = addresses.map((address) => (address.startsWith("data:") ? "the file" : address));
  const totals = addresses.map(() => Number.NaN);
  let loaded = 0;

  async function fetchOne(address: string, index: number): Promise<ArrayBuffer> {
    const name = names[index] as string;
    let url: URL | undefined;
    const fail = (): never => {
      throw new DownloadError(name, url ? likelyCause(url) : "it is no address");
    };
    try {
      url = new URL(address, document.baseURI);
    } catch {
      fail();
    }
    const { ok, status, headers, body } = await fetch(url as URL, { signal }).catch(fail);
    if (!ok)
      throw new DownloadError(name, `the server answered ${status}${status === 404 ? ", not found" : ""}`);
    const length = Number(headers.get("content-length"));
    checkLimit(name, length, MAX_FILE_BYTES, "bytes of files");
    // The length of a packed answer is not that of the file.
    totals[index] = (!headers.has("content-encoding") && length) || Number.NaN;
    const chunks: BlobPart[] = [];
    for (const reader = body?.getReader(); ; ) {
      const chunk = (await reader?.read().catch(fail))?.value;
      if (!chunk) return new Blob(chunks).arrayBuffer();
      chunks.push(chunk);
      loaded += chunk.length;
      checkLimit(name, loaded, MAX_FILE_BYTES, "bytes of files");
      showProgress(loaded, totals.reduce((sum, each) => sum + each) || 0);
    }
  }

  const databases = await readFiles(await Promise.all(addresses.map(fetchOne)), names);
  return { names: names.map(fileNameIn), databases };
}

/** No instanceof: a frame has its own globals. Bytes are copied at once. */
export async function bytesIn(what: string, file: GivenFile): Promise<Uint8Array> {
  const blob = file as File;
  if (!blob?.arrayBuffer) return bytesOf(what, file).slice();
  checkLimit(blob.name ?? what, blob.size, MAX_FILE_BYTES, "bytes");
  return new Uint8Array(await blob.arrayBuffer());
}

export async function readGiven(given: GivenFile | Iterable<GivenFile>): Promise<Files> {
  const isList = Symbol.iterator in Object(given) && !ArrayBuffer.isView(given) && typeof given === "object";
  const files = (isList ? [...(given as Iterable<GivenFile>)] : [given]) as File[];
  const names = files.map((file, index) => file?.name ?? `file ${index + 1}`);
  const bytes = await Promise.all(files.map((file, index) => bytesIn(names[index] as string, file)));
  return { names, databases: await readFiles(bytes, names) };
}
