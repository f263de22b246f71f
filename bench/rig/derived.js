// Collections that the replay server derives from the recording of the pods.
const COPIES = 10;
const LAST_NAME = "last";
const HISTORY = { namespace: "history", path: "/api/v1/namespaces/history/pods" };
const FEW = { count: 10, namespace: "few", path: "/api/v1/namespaces/few/pods" };
const TENFOLD = { namespace: "tenfold", path: "/api/v1/namespaces/tenfold/pods" };
const NAMESPACE_FIELD = '"namespace":"pod';

/** Empty when listed. Its watch then brings every recorded event, and one more for a pod called `LAST_NAME`. */
function history(recording) {
  const { events, resourceVersion } = recording.manifest;
  const list = { kind: "PodList", apiVersion: "v1", metadata: { resourceVersion: events.since }, items: [] };
  const metadata = { name: LAST_NAME, namespace: "pods", uid: LAST_NAME, resourceVersion: `${resourceVersion}0` };
  const last = `${JSON.stringify({ type: "ADDED", object: { kind: "Pod", apiVersion: "v1", metadata } })}\n`;
  return {
    object: (name) => recording.object(name),
    page: () => ({ body: [JSON.stringify(list)] }),
    watch: () => ({ endless: true, body: [recording.events, last] }),
  };
}

/** All namespaces: the pods `COPIES` times, in pod0, pod1 and so on. It can only be listed in pages. */
function copies(recording) {
  const { ranges, resourceVersion } = recording.manifest;
  return {
    page(query) {
      const at = Number(query.get("continue"));
      const [copy, first] = [Math.floor(at / ranges.length), at % ranges.length];
      const page = ranges.slice(first, first + Number(query.get("limit")));
      const [start, next] = [page[0][0], at + page.length];
      const items = Buffer.from(recording.list.subarray(start, page.at(-1)[1]));
      for (const [from] of page) {
        items.write(String(copy), items.indexOf(NAMESPACE_FIELD, from - start) + NAMESPACE_FIELD.length);
      }
      const metadata = JSON.stringify({
        resourceVersion,
        continue: next < COPIES * ranges.length ? `${next}` : undefined,
      });
      return { body: [`{"kind":"PodList","apiVersion":"v1","metadata":${metadata},"items":[`, items, "]}\n"] };
    },
    watch: () => ({ endless: true, body: [] }),
  };
}

/** One list of the first `count` pods, `times` over. */
function repeated(recording, count, times) {
  const { ranges, resourceVersion } = recording.manifest;
  const head = `{"kind":"PodList","apiVersion":"v1","metadata":{"resourceVersion":"${resourceVersion}"},"items":[`;
  const items = recording.list.subarray(ranges[0][0], ranges[count - 1][1]);
  const parts = [head, ...Array(times).fill([",", items]).flat().slice(1), "]}\n"];
  const body = times === 1 ? [Buffer.concat(parts.map((part) => Buffer.from(part)))] : parts;
  return { object: (name) => recording.object(name), page: () => ({ body }) };
}

/** Paths and collections, for the replay server. */
const derivedFrom = (pods) => [
  [HISTORY.path, history(pods)],
  [FEW.path, repeated(pods, FEW.count, 1)],
  [TENFOLD.path, repeated(pods, pods.manifest.names.length, COPIES)],
  ["/api/v1/pods", copies(pods)],
];

/** A job's context, with clients that open a derived collection. Its pods are still in their own namespace. */
const placed = (context, place) => ({ ...context, open: (options) => context.open(options, place) });
const historyOf = (context) => placed(context, HISTORY);

module.exports = { COPIES, FEW, LAST_NAME, TENFOLD, derivedFrom, historyOf, placed };
