// Where the coder and its host leave things for each other, in the coder's memory.

/** The longest module that can be packed. */
export const MOST_BYTES = 0x100000;

/** The module, as far as it has been coded. */
export const MODULE_AT = 0x10000;
/** The header, and then the arithmetic code. */
export const PACKED_AT = MODULE_AT + MOST_BYTES;
/** The packer reads the whole module here. */
export const SOURCE_AT = PACKED_AT + 2 * MOST_BYTES;
export const TABLES_AT = SOURCE_AT + MOST_BYTES;

/** Each is 32 bits. All but `Imports` are places in the coder's memory. */
export enum Header {
  ModuleEnd,
  /** The first function's size. */
  CodeStart,
  CodeEnd,
  /** The first entry of the type section. */
  Types,
  /** The first entry of the function section. */
  FunctionTypes,
  /** How many functions are imported. */
  Imports,
  Count,
}

/** Every function's size is padded to this, so that the unpacker can fill it in afterwards. */
export const SIZE_BYTES = 3;
