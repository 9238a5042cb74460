// What the program core may call in its host, besides what any core may.
import { Block } from "./protocol";

/** The program has a fault. The host must throw, and so end the call into the core. */
export declare function abandon(): void;

/** The answer to reportDatabase: its header, and then its blocks. Only an entry has a `head`. */
export declare function tellDatabase(header: usize): void;
export declare function tellBlock(block: Block, head: usize, data: usize, bytes: i32): void;

/** The answer to reportCaptions: a piece of text that has been drawn, and its box on the screen. */
export declare function tellCaption(text: usize, font: i32, x: i32, y: i32, width: i32, height: i32): void;
