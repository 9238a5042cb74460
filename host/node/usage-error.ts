/** Bad usage or input: the command line prints the message alone, and exits with 2. */
export class UsageError extends Error {
  override name = "UsageError";

  constructor(
    message: string,
    /** Where the mistake is, for the message's prefix and for --json. */
    readonly place: { file?: string; line?: number } = {},
  ) {
    super(message);
  }

  /** As editors and CI logs link it: file:line: cause. */
  get located(): string {
    const { file, line } = this.place;
    return file ? `${file}${line ? `:${line}` : ""}: ${this.message}` : this.message;
  }
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it is larger than a file may be here",
  ELOOP: "its links go round in a circle",
  EROFS: "the disk is read-only",
  ENAMETOOLONG: "its name is too long",
};

/** Puts what the file system threw into plain words. */
export function fileError(verb: string, path: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  // Node has replaced such bytes before the program starts.
  const garbled = code === "ENOENT" && path.includes("\ufffd");
  const cause = garbled ? "a name that is not UTF-8 cannot be given on the command line" : FILE_FAULTS[code];
  return new UsageError(`cannot ${verb} ${path}: ${cause ?? message}`);
}
