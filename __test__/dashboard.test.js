const dashboard = require("ferrokube/dashboard");
const { createNamespace, request } = require("./support/cluster");

afterEach(() => (dashboard.hostPorts = []));

test("sortByPodIp sorts by number, IPv4 before IPv6, and missing addresses last", () => {
  const sorted = [
    "9.0.0.1",
    "10.1.2.3",
    "10.1.2.13",
    "10.1.10.1",
    "255.0.0.0",
    "::1",
    "fd00::9",
    "fd00::10",
    undefined,
  ];
  const keys = sorted.map(dashboard.sortByPodIp);
  for (let at = 1; at < keys.length; at++) expect(keys[at - 1] < keys[at]).toBe(true);
  expect([null, "", "pending"].map(dashboard.sortByPodIp)).toEqual(Array(3).fill(keys.at(-1)));
  expect(dashboard.sortByPodIp("FD00:0::9")).toBe(dashboard.sortByPodIp("fd00::9"));
});

test("ramdomPort hands out each free port once, and then throws", () => {
  const free = [30000, 31234, 32767];
  const all = Array.from({ length: 2768 }, (_, index) => 30000 + index);
  dashboard.hostPorts = all.filter((port) => !free.includes(port)).map((port) => (port % 2 ? port : String(port)));
  expect(free.map(() => dashboard.ramdomPort()).sort()).toEqual(free);
  expect(dashboard.hostPorts.slice(-3).sort()).toEqual(free);
  expect(() => dashboard.ramdomPort()).toThrow("every port from 30000 to 32767");
});

test("getRandomString is a DNS label of that length", () => {
  const names = Array.from({ length: 200 }, () => dashboard.getRandomString(12));
  for (const name of names) expect(name).toMatch(/^[a-z][a-z0-9]{11}$/);
  expect(new Set(names).size).toBe(200);
  for (const length of [-1, 1.5, Infinity, NaN]) expect(() => dashboard.getRandomString(length)).toThrow("len must");
});

test("the server accepts what resourceRCTemplate builds", async () => {
  const url = `/api/v1/namespaces/${await createNamespace()}/replicationcontrollers`;
  const template = Object.assign(new dashboard.resourceRCTemplate(), { image: "db:1", names: ["data", "logs"] });
  const input = { name: "db", replicas: 2, labels: { app: "db" }, isTarget: true, path: "/srv/db/" };
  const created = await request("POST", url, template.createRC(input));
  expect(created.metadata.labels).toEqual({
    style: "dashboard",
    status: "created",
    isExtract: "false",
    isTarget: "true",
  });
  expect(created.spec).toMatchObject({ replicas: 2, selector: { app: "db" } });
  expect(created.spec.template.spec).toMatchObject({
    containers: [{ image: "db:1", volumeMounts: [{ mountPath: "/data" }, { mountPath: "/logs" }] }],
    volumes: [{ hostPath: { path: "/srv/db/data" } }, { hostPath: { path: "/srv/db/logs" } }],
  });
  expect(dashboard.isFilterRC(created)).toBe(true);

  const least = new dashboard.resourceRCTemplate().createRC({ name: "db.example", path: "/srv" });
  expect((await request("POST", url, least)).spec.selector).toEqual({ name: "db" });
  expect(() => template.createRC({ name: "db" })).toThrow("path must be an absolute path");
});

test("controllers are found by name, by namespace and name, and by style", () => {
  const rc = (namespace, name) => ({ metadata: { namespace, name } });
  const list = [rc("a", "db"), rc("b", "db"), rc("a", "web")];
  expect(dashboard.findSameNameReplicationControllers(list, "db")).toEqual(list.slice(0, 2));
  expect(dashboard.findSameNameReplicationControllers(undefined, "db")).toEqual([]);
  expect([rc("b", "db"), rc("b", "web"), {}].map((each) => dashboard.isInclude(list, each))).toEqual([
    true,
    false,
    false,
  ]);
  expect([list[0], { metadata: { labels: { style: "other" } } }, undefined].some(dashboard.isFilterRC)).toBe(false);
});

test("the template's labels have Chinese text, and others stay as they are", () => {
  const { labels } = new dashboard.resourceRCTemplate().createRC({ name: "db", isTarget: true, path: "/" }).metadata;
  expect(dashboard.labelToChinese({ ...labels, app: "true" })).toStrictEqual({
    类型: "仪表盘",
    状态: "已创建",
    是否抽取: "否",
    是否目标: "是",
    app: "true",
  });
  expect(dashboard.labelToChinese(undefined)).toStrictEqual({});
  expect(dashboard.labelChangeToChines("true", "isTarget")).toBe("是");
  expect(dashboard.labelChangeToChines("constructor", "status")).toBe("constructor");
});
