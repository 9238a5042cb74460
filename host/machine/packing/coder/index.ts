// The packer and the unpacker. They go through the same steps, and so foretell each bit alike.
import { Header } from "../protocol";
import { finishBits } from "./bits";
import { codeCode } from "./code-model";
import { codeData } from "./data-model";
import { header } from "./layout";
import { at } from "./stream";

/** Codes up to this many bytes. Gives 0 while more are left; then the end of what it has written. */
export function run(bytes: i32): i32 {
  for (let left = bytes; left > 0; left--) {
    if (at >= header(Header.ModuleEnd)) return PACKS ? finishBits() : at;
    if (at >= header(Header.CodeStart) && at < header(Header.CodeEnd)) codeCode();
    else codeData();
  }
  return 0;
}
