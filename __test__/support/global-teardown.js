module.exports = async () => {
  if (!globalThis.sharedCluster) return;
  await globalThis.sharedCluster.stop();
  // In watch mode the same process sets up again.
  delete process.env.FERROKUBE_TEST_CLUSTER;
};
