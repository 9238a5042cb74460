// Binaryen's Asyncify pass supplies these. They take the whole call stack off into a buffer, and put it back.

export declare function start_unwind(buffer: usize): void;
export declare function stop_unwind(): void;
export declare function start_rewind(buffer: usize): void;
export declare function stop_rewind(): void;
