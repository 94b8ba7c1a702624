import catalogue from "../catalogue.js";
import { startPuzzles } from "./puzzles.js";

startPuzzles(catalogue);
