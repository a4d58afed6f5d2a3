/** Each room's floor: one tile of its pattern, as a stroked path. */

interface Floor {
  width: number;
  height: number;
  path: string;
  stroke?: number;
}

export const FLOORS: Record<string, Floor> = {
  kitchen: { width: 10, height: 10, path: "M0 2.5h5M5 7.5h5", stroke: 5 },
  gallery: { width: 10, height: 5, path: "M0 0l5 5 5-5M5 0v5M0 0v5M10 0v5" },
  observatory: {
    width: 20,
    height: 20,
    path: "M4 2v4M2 4h4M14 9v3M12.5 10.5h3M7 15h1M17 2h1M17 18h1M1 11h1M10 5h1",
    stroke: 0.9,
  },
  library: { width: 30, height: 7, path: "M0 .3h30M0 3.8h30M6 .3v3.5M21 3.8V7" },
  boathouse: { width: 12, height: 6, path: "M0 3q3-3 6 0t6 0", stroke: 0.8 },
  terrace: { width: 10, height: 10, path: "M0 5l5-5 5 5-5 5z" },
  "wine-cellar": { width: 10, height: 10, path: "M0 .3h10M0 5.3h10M2.5 .3v5M7.5 5.3v5" },
  "music-room": {
    width: 10,
    height: 16,
    path: "M0 3h10M0 5h10M0 7h10M0 9h10M0 11h10",
    stroke: 0.4,
  },
  workshop: { width: 8, height: 8, path: "M1 1l2 2M7 5L5 7", stroke: 1 },
};
