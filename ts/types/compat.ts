// The types under `types/` must stay assignable to and from those of `@mittwald/kubernetes`, faults included.
// Each is therefore a generated type in which only the fields that the two disagree on are spelt out.
import type { ObjectMeta } from "./meta/v1";

/** The fields of `Generated`, optional but for `Needed`, with those of `Declared` added or put in their place. */
export type Compat<Generated, Needed extends keyof Generated = never, Declared = unknown> = Omit<
  Partial<Generated>,
  Needed | keyof Declared
> &
  Required<Pick<Generated, Needed>> &
  Declared;

/**
 * `Compat` for a whole object. It gains neither `apiVersion` nor `kind`: TypeScript would infer a client's `K` and `V`
 * from them where `new ResourceClient(...)` has no type arguments.
 */
export type CompatKind<Generated, Declared = unknown, Metadata = ObjectMeta> = Omit<
  Partial<Generated>,
  "apiVersion" | "kind" | "metadata" | keyof Declared
> &
  Declared & { metadata: Metadata };

/** A union with one member for each field of `Choices`. */
export type OneOf<Choices> = { [Field in keyof Choices]: Pick<Choices, Field> }[keyof Choices];

/** `Compat` with one of `Choices`. The others are left out, not optional, so that `in` narrows the type. */
export type CompatChoice<Generated, Choices, Declared = unknown> = Compat<
  Omit<Generated, keyof Choices>,
  never,
  Declared
> &
  OneOf<Choices>;
