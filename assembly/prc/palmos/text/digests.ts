// Checksums: CRC-16 as XMODEM has it, MD4 (RFC 1320) and MD5 (RFC 1321).
import { spend } from "../../kernel/task";
import { readByte, writable } from "../../space/access";
import { Address } from "../../space/map";
import { checkUnprotected } from "../bytes";
import { Err, Word } from "../types";

const CRC_POLYNOMIAL = 0x1021;
const CRC_CYCLES = 70;

const BLOCK_BYTES = 64;
const LENGTH_BYTES = 8;
const DIGEST_BYTES = 16;
const END_MARK = 0x80;
const ROUND_STEPS = 16;
const STEP_CYCLES = 250;

const FIRST_STATE: StaticArray<u32> = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476];
const MD4_TURNS: StaticArray<u8> = [3, 7, 11, 19, 3, 5, 9, 13, 3, 9, 11, 15];
const MD4_ADDENDS: StaticArray<u32> = [0, 0x5a827999, 0x6ed9eba1];
const MD4_WORDS: StaticArray<u8> = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
const MD5_TURNS: StaticArray<u8> = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];
const MD5_ADDENDS: StaticArray<u32> = [
  0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501, 0x698098d8,
  0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821, 0xf61e2562, 0xc040b340,
  0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8, 0x21e1cde6, 0xc33707d6, 0xf4d50d87,
  0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a, 0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c,
  0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70, 0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039,
  0xe6db99e5, 0x1fa27cf8, 0xc4ac5665, 0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92,
  0xffeff47d, 0x85845dd1, 0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb,
  0xeb86d391,
];

const state = new StaticArray<u32>(4);
const block: usize = memory.data(BLOCK_BYTES);

export function Crc16CalcBlock(data: Address, bytes: Word, start: Word): Word {
  let crc = start;
  for (let index = 0; index < bytes; index++) {
    crc ^= readByte(data + index) << 8;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc & 0x8000 ? CRC_POLYNOMIAL : 0);
  }
  spend(CRC_CYCLES * bytes);
  return crc & 0xffff;
}

function word(index: i32): u32 {
  return load<u32>(block + 4 * (index % ROUND_STEPS));
}

function md4Term(step: i32, b: u32, c: u32, d: u32): u32 {
  if (step < ROUND_STEPS) return ((b & c) | (~b & d)) + word(step);
  if (step < 2 * ROUND_STEPS) return ((b & c) | (b & d) | (c & d)) + word(4 * step + ((step >> 2) & 3));
  return (b ^ c ^ d) + word(MD4_WORDS[step % ROUND_STEPS]);
}

function md5Term(step: i32, b: u32, c: u32, d: u32): u32 {
  if (step < ROUND_STEPS) return ((b & c) | (~b & d)) + word(step);
  if (step < 2 * ROUND_STEPS) return ((d & b) | (~d & c)) + word(5 * step + 1);
  return step < 3 * ROUND_STEPS ? (b ^ c ^ d) + word(3 * step + 5) : (c ^ (b | ~d)) + word(7 * step);
}

function mixBlock(isMd5: bool): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  const steps = ROUND_STEPS * (isMd5 ? 4 : 3);
  for (let step = 0; step < steps; step++) {
    const round = step / ROUND_STEPS;
    const turn = 4 * round + (step & 3);
    const mixed = isMd5
      ? b + rotl<u32>(a + md5Term(step, b, c, d) + MD5_ADDENDS[step], MD5_TURNS[turn])
      : rotl<u32>(a + md4Term(step, b, c, d) + MD4_ADDENDS[round], MD4_TURNS[turn]);
    a = d;
    d = c;
    c = b;
    b = mixed;
    spend(STEP_CYCLES);
  }
  state[0] += a;
  state[1] += b;
  state[2] += c;
  state[3] += d;
}

function digest(data: Address, bytes: i32, to: Address, isMd5: bool): Err {
  const padded = (bytes + LENGTH_BYTES + BLOCK_BYTES) & -BLOCK_BYTES;
  memory.copy(changetype<usize>(state), changetype<usize>(FIRST_STATE), DIGEST_BYTES);
  for (let start = 0; start < padded; start += BLOCK_BYTES) {
    for (let at = start; at < start + BLOCK_BYTES; at++)
      store<u8>(block + at - start, at < bytes ? readByte(data + at) : at === bytes ? END_MARK : 0);
    if (start + BLOCK_BYTES === padded) store<i32>(block + BLOCK_BYTES - LENGTH_BYTES, 8 * bytes);
    mixBlock(isMd5);
  }
  checkUnprotected(to, DIGEST_BYTES);
  memory.copy(writable(to, DIGEST_BYTES), changetype<usize>(state), DIGEST_BYTES);
  return 0;
}

export function EncDigestMD4(data: Address, bytes: Word, to: Address): Err {
  return digest(data, bytes, to, false);
}

export function EncDigestMD5(data: Address, bytes: Word, to: Address): Err {
  return digest(data, bytes, to, true);
}
