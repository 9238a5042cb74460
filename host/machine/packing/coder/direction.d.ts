/** The build compiles the coder twice: with 1 as the packer, and with 0 as the unpacker. */
declare const PACKS: i32;
