// The address space as a program sees it. It lies in the core's memory from BASE on, big-endian.

/** A place in the program's address space. */
export type Address = i32;

/** Below this are the core's own data. */
export const BASE: usize = 0x80000;

/** There is room after it for a program that takes it for a deeper one. */
export const SCREEN: Address = 0x1000;
/** Structures of the system's own that programs may read and write. */
export const SYSTEM_DATA: Address = 0x8000;
export const DYNAMIC_HEAP: Address = 0xc000;
/** From here on a program writes only through the system, or while it holds the memory semaphore. */
export const PROTECTED: Address = 0x80000;
export const HANDLES: Address = PROTECTED;
export const STORAGE_HEAP: Address = 0x100000;
/** It has fonts and tables, and no code: a jump to it is for the system to answer. */
export const ROM: Address = 0x900000;
export const ROM_END: Address = 0x910000;
