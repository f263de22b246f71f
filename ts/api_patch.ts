/** `T` with every field optional, at every depth. */
export type RecursivePartial<T> = {
  [P in keyof T]?: T[P] extends Array<infer Item>
    ? Array<RecursivePartial<Item>>
    : T[P] extends object
      ? RecursivePartial<T[P]>
      : T[P];
};

/** The body of a merge patch: every field of `T` is optional at every depth, and `null` removes it. */
export type MergePatch<T> = { [P in keyof T]?: PatchOf<T[P]> | null };

type PatchOf<T> =
  T extends ReadonlyArray<infer Item> ? ReadonlyArray<PatchOf<Item>> : T extends object ? MergePatch<T> : T;

/** One operation of a JSON Patch (RFC 6902). */
export type JSONPatchElement =
  | { op: "add"; path: string; value: any }
  | { op: "replace"; path: string; value: any }
  | { op: "test"; path: string; value: any }
  | { op: "copy"; path: string; from: string }
  | { op: "move"; path: string; from: string }
  | { op: "remove"; path: string };

/** A JSON Patch: operations that the server applies in order, all or none. */
export type JSONPatch = JSONPatchElement[];
