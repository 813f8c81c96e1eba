import { render } from "preact";
import "./parts/base.css";
import { App } from "./app/App";
import { guardTaps } from "./parts/calm";

guardTaps();
const root = document.getElementById("app");
if (root) render(<App />, root);
