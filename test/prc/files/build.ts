// Files for the tests, laid out here without the code under test.
import { deflateRawSync, gzipSync } from "node:zlib";
import { expect } from "vitest";
import { ProgramError } from "../../../host/machine/prc/files/program-error.js";

export const latin = (text: string): Buffer => Buffer.from(text, "latin1");
const big = (length: number, value: number): Buffer => {
  const bytes = Buffer.alloc(length);
  bytes.writeUIntBE(value, 0, length);
  return bytes;
};
const little = (length: number, value: number): Buffer => big(length, value).reverse();
const wide = (value: number): Buffer => Buffer.concat([little(4, value), little(4, 0)]);

type Content = string | Uint8Array;
const bytesOf = (content: Content): Uint8Array => (typeof content === "string" ? latin(content) : content);

function file(
  name: string,
  items: [Buffer, Content][],
  { isResource, type, spare = 2, appInfo = "", sortInfo = "" },
): Buffer {
  let end = 78 + items.length * (isResource ? 10 : 8) + spare;
  const place = (block: Content): Buffer => {
    end += block.length;
    return big(4, end - block.length);
  };
  return Buffer.concat([
    latin(name.padEnd(32, "\0")),
    ...[isResource ? 9 : 8, 3].map((value) => big(2, value)),
    ...[0xb6000001, 0xb6000002, 0xb6000003, 4].map((value) => big(4, value)),
    ...[appInfo, sortInfo].map((block) => (block ? place(block) : big(4, 0))),
    latin(`${type}Test`),
    ...[big(4, 5), big(4, 0), big(2, items.length)],
    ...items.flatMap(([head, data]) => (isResource ? [head, place(data)] : [place(data), head])),
    Buffer.alloc(spare),
    latin(appInfo + sortInfo),
    ...items.map(([, data]) => bytesOf(data)),
  ]);
}

export function pdb(name = "Scores", records: Content[] = ["one", "", "three"], options = {}): Buffer {
  const items = records.map((data, index): [Buffer, Content] => [big(4, 0x40000001 + index), data]);
  return file(name, items, { isResource: false, type: "DATA", ...options });
}

/** Resources go by type and id, as in "code 1". */
export function prc(
  name = "Game",
  resources: Record<string, Content> = { "code 1": "Nu", "tAIN 1000": "Game\0" },
  options = {},
): Buffer {
  const items = Object.entries(resources).map(([key, data]): [Buffer, Content] => [
    Buffer.concat([latin(key.slice(0, 4)), big(2, Number(key.slice(5)))]),
    data,
  ]);
  return file(name, items, { isResource: true, type: "appl", ...options });
}

export function patched(bytes: Uint8Array, at: number, content: Content | number): Buffer {
  const copy = Buffer.from(bytes);
  copy.set(typeof content === "number" ? big(4, content) : bytesOf(content), at);
  return copy;
}

interface Claims {
  method?: number;
  flags?: number;
  size?: number;
  crc?: number;
}

/** `streamed` puts each member's sizes after its data. */
export function zip(
  members: Record<string, Content | [Content, Claims]>,
  { comment = "", streamed = false, zip64 = false } = {},
): Buffer {
  const locals: Uint8Array[] = [];
  const centrals: Uint8Array[] = [];
  let offset = 0;
  for (const [path, member] of Object.entries(members)) {
    const [content, claims]: [Content, Claims] = Array.isArray(member) ? member : [member, {}];
    const data = bytesOf(content);
    const {
      method = 8,
      flags = streamed ? 8 : 0,
      size = data.length,
      crc = gzipSync(data).subarray(-8).readUInt32LE(),
    } = claims;
    const packed = method === 8 ? deflateRawSync(data) : data;
    const name = Buffer.from(path);
    const start = [little(2, 20), little(2, flags), little(2, method), little(4, 0)];
    const sizes = [crc, packed.length, size].map((value) => little(4, value));
    const local = Buffer.concat([
      ...[latin("PK\x03\x04"), ...start, ...(streamed ? [Buffer.alloc(12)] : sizes)],
      ...[little(2, name.length), little(2, 4), name, latin("\xfe\xca\0\0"), packed],
      ...(streamed ? [latin("PK\x07\x08"), ...sizes] : []),
    ]);
    const extra = Buffer.concat(
      zip64 ? [latin("UT\x01\0\0\x01\0\x18\0"), ...[size, packed.length, offset].map(wide)] : [],
    );
    centrals.push(
      ...[
        latin("PK\x01\x02"),
        little(2, 20),
        ...start,
        ...(zip64 ? [little(4, crc), Buffer.alloc(8, 0xff)] : sizes),
      ],
      ...[little(2, name.length), little(2, extra.length), little(2, 1), Buffer.alloc(8)],
      ...[little(4, zip64 ? 0xffffffff : offset), name, extra, latin("!")],
    );
    locals.push(local);
    offset += local.length;
  }
  const directory = Buffer.concat(centrals);
  const count = Object.keys(members).length;
  const end64 = [
    ...[
      latin("PK\x06\x06"),
      wide(44),
      Buffer.alloc(12),
      ...[count, count, directory.length, offset].map(wide),
    ],
    ...[latin("PK\x06\x07\0\0\0\0"), wide(offset + directory.length), little(4, 1)],
  ];
  const numbers = [little(2, count), little(2, count), little(4, directory.length), little(4, offset)];
  return Buffer.concat([
    ...[...locals, directory, ...(zip64 ? end64 : [])],
    ...[latin("PK\x05\x06\0\0\0\0"), ...(zip64 ? [Buffer.alloc(12, 0xff)] : numbers)],
    ...[little(2, comment.length), latin(comment)],
  ]);
}

/** The code and message of the ProgramError that `action` must throw. */
export async function refusal(action: () => unknown): Promise<string> {
  const error = await (async () => action())().then(
    () => "no error",
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(ProgramError);
  return `${error.code}: ${error.message}`;
}
