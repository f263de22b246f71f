module.exports = {
  roots: ["<rootDir>/__test__"],
  testMatch: ["**/*.test.js"],
  modulePathIgnorePatterns: ["<rootDir>/examples/", "<rootDir>/target/"],
  transform: {},
  globalSetup: "<rootDir>/__test__/support/global-setup.js",
  globalTeardown: "<rootDir>/__test__/support/global-teardown.js",
  maxWorkers: 2,
  testTimeout: 30_000,
};
