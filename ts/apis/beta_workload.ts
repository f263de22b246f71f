import type { MandatorySelectorOptions } from "../client";
import { NamespacedResourceClient } from "../resource";
import type { MetadataObject } from "../types/meta";
import type { DeleteOptions } from "../types/meta/v1";

/** The v1beta1 workloads, whose `deleteMany` deletes one object at a time whatever `supportsCollectionDeletion` says. */
export class BetaWorkloadClient<R extends MetadataObject, K, V> extends NamespacedResourceClient<R, K, V> {
  public override async deleteMany(opts: MandatorySelectorOptions & DeleteOptions): Promise<void> {
    // The flag itself stays true, because `namespace()` passes it on to clients that do delete collections.
    await super.deleteMany.call(Object.create(this, { supportsCollectionDeletion: { value: false } }), opts);
  }
}
