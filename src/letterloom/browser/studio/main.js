import catalogue from "../assets/catalogue.js";
import { startStudio } from "./studio.js";

startStudio(catalogue);
