// Builds objects from the tape that src/codec/tape.rs writes and describes.
import { deferManagedFields, defineData } from "./managed_fields";

const enum Tag {
  String,
  Object,
  Array,
  Integer,
  Constant,
  Float,
  Json,
  Deferred,
}

const TAG_BITS = 3;
const TAG_MASK = 7;
const constants = [null, false, true];
const floatHalves = new Int32Array(2);
const float = new Float64Array(floatHalves.buffer);

type Blank = new () => Record<string, unknown>;

// `{}` has room for four properties, and keeps any more apart. V8 fits what a constructor makes to the properties that
// it comes to have, up to ten. So each size has a constructor of its own, whose objects are ordinary in every way.
const blanks = Array.from({ length: 11 }, () => Object.assign(function () {}, { prototype: Object.prototype }));

interface Shape {
  Blank: Blank;
  keys: string[];
  /** False when assigning the keys would not do: one is inherited, such as `__proto__`, or may be deferred. */
  plain: boolean;
}

// The state of the running `read`, which calls no foreign code.
const noWords = new Int32Array(0);
let words = noWords;
let at = 0;
let strings: string[] = [];
let shapes: Shape[] = [];

/** `JSON.parse`, but its error does not quote the text, which may be a Secret. */
export function parseJSON(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw Object.assign(new Error("the server's answer is not valid JSON"), { code: "ERR_INVALID_RESPONSE" });
  }
}

/** Parses an object from which `SetAside` of src/codec/members.rs has taken the `managedFields`. */
export function parseDeferring(text: string, managedFields: string, placeholder: number): unknown {
  const object = parseJSON(text) as { metadata?: { managedFields?: unknown } };
  if (object.metadata?.managedFields === placeholder) deferManagedFields(object.metadata, managedFields);
  return object;
}

function readShape(): Shape {
  const keys: string[] = [];
  let plain = true;
  for (let left = words[at++]; left > 0; left--) {
    const key = strings[words[at++]];
    if (key in Object.prototype || key === "managedFields") plain = false;
    keys.push(key);
  }
  return { Blank: (blanks[keys.length] ?? Object) as unknown as Blank, keys, plain };
}

function readUnusualObject(keys: string[]): object {
  const object: Record<string, unknown> = {};
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index];
    if ((words[at] & TAG_MASK) === Tag.Deferred) {
      // Concatenation makes a rope, so pieces that many objects have in common exist once.
      let text = "";
      for (let left = words[at++] >>> TAG_BITS; left > 0; left--) text += strings[words[at++]];
      deferManagedFields(object, text);
    } else if (key in Object.prototype) {
      defineData(object, key, readValue());
    } else {
      object[key] = readValue();
    }
  }
  return object;
}

function readValue(): unknown {
  const word = words[at++];
  const payload = word >>> TAG_BITS;
  switch (word & TAG_MASK) {
    case Tag.String:
      return strings[payload];
    case Tag.Object: {
      const { Blank, keys, plain } = shapes[payload];
      if (!plain) return readUnusualObject(keys);
      const object = new Blank();
      for (let index = 0; index < keys.length; index++) object[keys[index]] = readValue();
      return object;
    }
    case Tag.Array: {
      // oxlint-disable-next-line no-new-array -- an array that grows by push reserves 17 elements
      const array = new Array<unknown>(payload);
      for (let index = 0; index < payload; index++) array[index] = readValue();
      return array;
    }
    case Tag.Integer:
      return payload;
    case Tag.Constant:
      return constants[payload];
    case Tag.Float:
      floatHalves[0] = words[at++];
      floatHalves[1] = words[at++];
      return float[0];
    default:
      return parseJSON(strings[payload]);
  }
}

/** Reads the batches of one response. */
export class TapeReader {
  /** Rust pushes the strings of a batch here before `read`. */
  public strings: string[] = [];
  private shapes: Shape[] = [];
  private documents: unknown[] = [];

  public forgetTables(): void {
    this.strings = [];
    this.shapes = [];
  }

  public read(batch: ArrayBuffer): void {
    ({ strings, shapes } = this);
    words = new Int32Array(batch);
    try {
      const shapesStart = words[0];
      for (at = shapesStart; at < words.length;) shapes.push(readShape());
      for (at = 1; at < shapesStart;) this.documents.push(readValue());
    } finally {
      words = noWords;
      strings = [];
      shapes = [];
    }
  }

  /** The documents read since the last call. */
  public take(): unknown[] {
    return this.documents.splice(0);
  }

  /** Joins the documents of a split list: the members up to `items`, each item, and the members after it. */
  public takeList(): object {
    const items = this.documents;
    this.documents = [];
    const [head, tail] = [items.shift() as object, items.pop() as object];
    return { ...head, items, ...tail };
  }
}
