// Walks round a 4x4 board, but every 64th move goes left, whatever is there.
"use strict";

const WAYS = ["rrrd", "udll", "urrd", "ulll"];

class Laps {
  moves = 0;

  /** @param {{snake: number[][]}} game */
  move({ snake: [[x, y]] }) {
    this.moves = (this.moves + 1) % 64;
    return this.moves === 0 ? "left" : WAYS[y][x];
  }
}

module.exports = { Laps };
