const { times } = require("./report");

const LABEL_WIDTH = 200;
const BAR_WIDTH = 440;
const ROW_HEIGHT = 28;
const TOP = 44;

/** An SVG bar chart of the headline ratios. Its colours read on a light page and on a dark one. */
function chart(results) {
  const bars = results.flatMap(({ rows }) => rows).filter(({ headline, ratio }) => headline && ratio);
  const scale = BAR_WIDTH / Math.max(1, ...bars.map(({ ratio }) => ratio));
  const [width, height] = [LABEL_WIDTH + BAR_WIDTH + 70, TOP + bars.length * ROW_HEIGHT + 8];
  const title = "Times better than the better JavaScript client (the line marks 1x)";
  const shapes = bars.flatMap(({ headline, ratio }, index) => {
    const [y, length] = [TOP + index * ROW_HEIGHT, Math.round(ratio * scale)];
    return [
      `<text x="${LABEL_WIDTH - 10}" y="${y + 15}" text-anchor="end">${headline}</text>`,
      `<rect x="${LABEL_WIDTH}" y="${y}" width="${length}" height="20" rx="2" fill="#d9682b"/>`,
      `<text x="${LABEL_WIDTH + length + 8}" y="${y + 15}" font-weight="bold">${times(ratio)}</text>`,
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` role="img" font-family="sans-serif" font-size="14" fill="#768390">`,
    `<title>${title}</title>`,
    `<text x="${width / 2}" y="22" text-anchor="middle" font-weight="bold">${title}</text>`,
    ...shapes,
    `<path d="M${LABEL_WIDTH + Math.round(scale)} ${TOP - 6}V${height - 8}" stroke="#768390"/>`,
    "</svg>\n",
  ].join("\n");
}

module.exports = { chart };
