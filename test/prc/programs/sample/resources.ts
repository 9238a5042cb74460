import * as r from "../kit/resources.js";

export const name = "Lights";
export const creator = "p5Li";

// The ids are those of main.c.
const [FORM, MENU, HELP] = [1000, 1000, 1000];
const [BOARD, PUZZLE, MOVES, BEST, NEW, RESTART] = [10, 11, 12, 13, 14, 15];
const [RULES, FORGET, ABOUT] = [16, 17, 18];
const [LIT, UNLIT] = [1000, 1001];
const [SOLVED_ALERT, ABOUT_ALERT] = [1000, 1001];
const LARGE_BOLD = 7;

const BULB = `
  ..#################..
  .###################.
  ##########.##########
  ####.###########.####
  #####.##.....##.#####
  #######.......#######
  ######..##.....######
  ######.#.......######
  ##..##.#.......##..##
  ######.........######
  ######.........######
  #######.......#######
  #####.##.....##.#####
  ####.###.....###.####
  #####################
  ########.....########
  #####################
  #########...#########
  #####################
  .###################.
  ..#################..`;

const SOCKET = `
  ..#.#.#.#.#.#.#.#.#..
  .....................
  ${"#...................# ..................... ".repeat(4)}
  #.........#.........#
  ${"..................... #...................# ".repeat(4)}
  .....................
  ..#.#.#.#.#.#.#.#.#..`;

const counter = (id: number, text: string, y: number) => [
  r.label(id + 100, text, 124, y),
  r.field(id, [124, y + 11, 34, 15], { editable: false, underline: 0, font: LARGE_BOLD }),
];

export default [
  r.iconName(name),
  r.icon(BULB.replace(/\S+/g, ".....$&......")),
  r.bitmap(LIT, BULB),
  r.bitmap(UNLIT, SOCKET, { compressed: true }),
  r.form(
    FORM,
    [0, 0, 160, 160],
    [
      r.title(name),
      r.gadget(BOARD, [2, 22, 115, 115]),
      ...counter(PUZZLE, "Puzzle", 22),
      ...counter(MOVES, "Moves", 64),
      ...counter(BEST, "Best", 106),
      r.button(NEW, "New", [1, 147, 36, 12]),
      r.button(RESTART, "Restart", [43, 147, 44, 12]),
      r.label(200, "Put them out!", 99, 147),
    ],
    { menu: MENU },
  ),
  r.menuBar(MENU, [
    {
      title: "Game",
      titleWidth: 36,
      width: 90,
      items: [
        [NEW, "New Puzzle", "N"],
        [RESTART, "Restart", "R"],
        [0, "-"],
        [FORGET, "Forget Best"],
      ],
    },
    {
      title: "Help",
      titleWidth: 30,
      width: 74,
      items: [
        [RULES, "Rules", "H"],
        [ABOUT, "About Lights"],
      ],
    },
  ]),
  r.string(
    HELP,
    "Put out all the lights.\n\nA tap switches a light, and also its neighbours above, below, left and right.\n\nEvery puzzle can be solved in five moves.",
  ),
  r.alert(SOLVED_ALERT, "All Dark", "Solved in ^1 moves.^2", ["Next"]),
  r.alert(ABOUT_ALERT, "About Lights", "A sample program for Palm OS 3, from palm5000.", ["OK"], {
    help: HELP,
  }),
];
