import catalogue from "../assets/catalogue.js";
import forms from "../assets/forms/catalogue.js";
import { startStudio } from "./studio.js";

startStudio({ ...catalogue, ...forms });
