export { createCanvas } from "canvas";
