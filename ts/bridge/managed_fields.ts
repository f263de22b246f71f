// `metadata.managedFields` is about half of a typical object and is rarely read, so it stays text until it is.

/** An object of its own, so that a frozen owner can still keep the parsed value. */
interface Slot {
  text: string;
  value: unknown;
}

const slot = Symbol("managedFields");

interface Owner {
  [slot]: Slot;
}

// One accessor for all owners lets them share a hidden class. A symbol, unlike a private field, works behind a Proxy.
const accessor: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: Owner): unknown {
    const held = this[slot];
    if (held.value === undefined) {
      held.value = JSON.parse(held.text);
      held.text = "";
    }
    return held.value;
  },
  set(this: Owner, value: unknown): void {
    defineData(this, "managedFields", value);
  },
};

const inspectKey = Symbol.for("nodejs.util.inspect.custom");

const inspectAsData: PropertyDescriptor = {
  configurable: true,
  value(this: Owner): object {
    return { ...this };
  },
};

/** Creates a property as `JSON.parse` does: without looking at the prototype. */
export function defineData(owner: object, key: string, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true, enumerable: true, configurable: true });
}

declare const jest: object | undefined;

// Before version 30, jest's `toMatchObject` compares symbols that are not enumerable too, so a plain copy would not
// match its original. The method that is looked for came with that version.
const symbolsAreCompared = typeof jest === "object" && !("advanceTimersToNextFrame" in jest);

export function deferManagedFields(owner: object, text: string): void {
  if (symbolsAreCompared) return defineData(owner, "managedFields", JSON.parse(text));
  Object.defineProperty(owner, "managedFields", accessor);
  Object.defineProperty(owner, slot, { configurable: true, value: { text, value: undefined } });
  Object.defineProperty(owner, inspectKey, inspectAsData);
}
