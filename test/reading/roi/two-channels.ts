export const tv = Array.from({ length: 40 }, (_, i) => 2 + ((i * 7) % 40) / 41);
export const search = tv.map((draw) => 4.2 - draw);
export const wide = [["TV", "Search"], ...tv.map((draw, i) => [draw, search[i]])];
export const summary = [
  ["Channel", "ROI", "SD"],
  ["TV", 2.6, 0.3],
  ["Search", 1.4, 0.2],
];
export const long = [["channel", "roi"], ...tv.map((draw) => ["TV", draw]), ...search.map((draw) => ["Search", draw])];
