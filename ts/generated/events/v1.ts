// Written by `npm run generate` from the API server's OpenAPI and discovery. Do not edit.
import type * as coreV1 from "../core/v1";
import type * as metaV1 from "../meta/v1";

/** `io.k8s.api.events.v1.Event` in the Kubernetes API. */
export interface Event {
  action?: string;
  apiVersion?: "events.k8s.io/v1";
  deprecatedCount?: number;
  deprecatedFirstTimestamp?: string | null;
  deprecatedLastTimestamp?: string | null;
  deprecatedSource?: coreV1.EventSource;
  eventTime: string | null;
  kind?: "Event";
  metadata: metaV1.ObjectMeta;
  note?: string;
  reason?: string;
  regarding?: coreV1.ObjectReference;
  related?: coreV1.ObjectReference;
  reportingController?: string;
  reportingInstance?: string;
  series?: EventSeries;
  type?: string;
}

/** `io.k8s.api.events.v1.EventSeries` in the Kubernetes API. */
export interface EventSeries {
  count: number;
  lastObservedTime: string | null;
}
