const Bottleneck = require("bottleneck");
const ferrokube = require("ferrokube");
const { createNamespace, createRESTClient } = require("./support/cluster");
const { startMockServer } = require("./support/mock-server");
const { until } = require("./support/until");

const {
  KubernetesAPI,
  MonitoringKubernetesRESTClient: Monitoring,
  RatelimitedKubernetesRESTClient: Ratelimited,
} = ferrokube;

describe.each(["prom-client-12", "prom-client-13", "prom-client-14", "prom-client"])("%s", (name) => {
  const { Registry } = require(name);

  test("shows the metrics of requests and list-watches, in their own registry only", async () => {
    const [registry, other, namespace] = [new Registry(), new Registry(), await createNamespace()];
    const configMapsOf = (rest, shownIn) =>
      new KubernetesAPI(rest, shownIn).core().v1().configMaps().namespace(namespace);
    const configMaps = configMapsOf(new Monitoring(createRESTClient(), registry), registry);
    await configMapsOf(new Monitoring(createRESTClient(), other), other).get("missing");
    const events = [];
    const handle = configMaps.listWatch((event) => events.push(event));
    await handle.initialized;
    await configMaps.post({ metadata: { name: "a" } });
    await configMaps.post({ metadata: { name: "a" } }).catch(() => {});
    await until(() => events.length);

    const open = `kubernetes_listwatch_open{baseURL="/api/v1/namespaces/${namespace}/configmaps"}`;
    expect((await registry.metrics()).split("\n")).toEqual(
      expect.arrayContaining([
        "# TYPE kubernetes_api_request_latency_milliseconds histogram",
        'kubernetes_api_request_latency_milliseconds_bucket{le="10",method="post"} 2',
        'kubernetes_api_request_latency_milliseconds_bucket{le="+Inf",method="post"} 2',
        'kubernetes_api_error_count{method="post"} 1',
        'kubernetes_client_request_duration_seconds_count{code="409",verb="POST"} 1',
        'kubernetes_client_watch_events_total{type="ADDED"} 1',
        `${open} 1`,
      ]),
    );
    handle.stop();
    await handle.done;
    expect(await registry.metrics()).toContain(`${open} 0`);
    expect(await registry.metrics()).not.toContain('code="404"');
    expect(await other.metrics()).toContain(
      'kubernetes_client_request_duration_seconds_count{code="404",verb="GET"} 1',
    );
    registry.resetMetrics();
    expect(await registry.metrics()).not.toContain("post");
  });
});

test("the default registry counts retries, errors and reconnects, also after it was cleared", async () => {
  const { register } = require("prom-client");
  const replies = [
    (response) => response.fail(429, "TooManyRequests"),
    (response) => response.json({ metadata: { resourceVersion: "1" }, items: [] }),
    (response) => response.fail(503, "ServiceUnavailable"),
  ];
  const mock = await startMockServer((_, response) => replies.shift()?.(response));
  const core = new KubernetesAPI(
    new ferrokube.KubernetesRESTClient(new ferrokube.GenericClientConfig(mock.kubeconfig)),
  ).core();
  core.v1().pods();
  register.clear();
  const handle = core
    .v1()
    .pods()
    .listWatch(() => {});
  await until(() => mock.requests.length === 4);
  handle.stop();
  await mock.close();
  expect((await register.metrics()).split("\n")).toEqual(
    expect.arrayContaining([
      'kubernetes_client_retries_total{verb="GET"} 1',
      'kubernetes_listwatch_resync_errors{baseURL="/api/v1/pods"} 1',
      'kubernetes_listwatch_reconnects_total{baseURL="/api/v1/pods"} 1',
    ]),
  );
});

describe("RatelimitedKubernetesRESTClient", () => {
  afterEach(() => jest.useRealTimers());

  test("runs two calls at a time, 200 ms apart, and skips one that is aborted while it waits", async () => {
    jest.useFakeTimers({ now: 0 });
    const [started, abort] = [[], new AbortController()];
    const get = (url) => new Promise((resolve) => started.push([url, Date.now()]) && setTimeout(resolve, 1000, url));
    const limited = new Ratelimited({ get });
    const calls = ["a", "b", "c"].map((url) => limited.get(url));
    calls.push(limited.get("d", { signal: abort.signal }).catch(() => "aborted"));
    abort.abort();
    await jest.runAllTimersAsync();
    expect(await Promise.all(calls)).toEqual(["a", "b", "c", "aborted"]);
    expect(Object.fromEntries(started)).toEqual({ a: 0, b: 200, c: 1000 });
  });

  test("calls that were aborted while they waited do not delay the next", async () => {
    jest.useFakeTimers({ now: 0 });
    const [started, abort] = [[], new AbortController()];
    const limited = new Ratelimited({ get: (url) => void started.push([url, Date.now()]) });
    const calls = [limited.get("a")];
    for (let count = 0; count < 50; count++) calls.push(limited.get("x", { signal: abort.signal }).catch(() => {}));
    calls.push(limited.get("b"), limited.get("c"));
    abort.abort();
    await jest.runAllTimersAsync();
    await Promise.all(calls);
    expect(Object.fromEntries(started)).toEqual({ a: 0, b: 200, c: 400 });
  });

  test("stop closes a watch that came through a decorator which wraps the handlers", async () => {
    const mock = await startMockServer(({ query }, response) =>
      query.watch ? response.openStream() : response.json({ metadata: { resourceVersion: "1" }, items: [] }),
    );
    const limited = new Ratelimited(
      new ferrokube.KubernetesRESTClient(new ferrokube.GenericClientConfig(mock.kubeconfig)),
    );
    const wrapping = {
      get: (...args) => limited.get(...args),
      watch: (url, onEvent, onError, options) => limited.watch(url, onEvent.bind(), onError.bind(), options),
    };
    const handle = new KubernetesAPI(wrapping).core().v1().pods().listWatch(jest.fn());
    try {
      await until(() => mock.requests.length === 2);
      handle.stop();
      expect(mock.requests[1].query.allowWatchBookmarks).toBe("true");
      await until(() => !mock.requests[1].open);
    } finally {
      await mock.close();
    }
  });

  test.each([
    ["its own limiter", () => undefined],
    ["a Bottleneck", () => new Bottleneck({ maxConcurrent: 1 })],
  ])("open watches hold no slot of %s", async (_, limiter) => {
    const api = new KubernetesAPI(new Ratelimited(createRESTClient(), limiter()));
    const configMaps = api
      .core()
      .v1()
      .configMaps()
      .namespace(await createNamespace());
    const [events, onEstablished] = [[], jest.fn()];
    const handles = [1, 2].map(() => configMaps.listWatch((event) => events.push(event), undefined, { onEstablished }));
    await until(() => onEstablished.mock.calls.length === 2);
    await configMaps.post({ metadata: { name: "a" } });
    await until(() => events.length === 2);
    await expect(configMaps.watch(() => {}, undefined, { labelSelector: "=" })).rejects.toMatchObject({
      statusCode: 400,
    });
    await Promise.all(handles.map((handle) => (handle.stop(), handle.done)));
  });
});
