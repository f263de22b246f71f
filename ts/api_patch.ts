/** `T` with every field optional, at every depth: the body of a merge patch. */
export type RecursivePartial<T> = {
  [P in keyof T]?: T[P] extends Array<infer Item>
    ? Array<RecursivePartial<Item>>
    : T[P] extends object
      ? RecursivePartial<T[P]>
      : T[P];
};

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
