import { bitmap } from "../kit/resources.js";

const ARROW = `
  ###################
  #..#............#.#
  #..#............#.#
  #.########.......##
  #..#......#.......#
  ##########.########`;

export default [bitmap(1, ARROW), bitmap(2, ARROW, { compressed: true }), bitmap(3, ARROW, { version: 0 })];
