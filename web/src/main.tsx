import { render } from "preact";
import { App } from "./App";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/views.css";

render(<App />, document.getElementById("page") ?? document.body);
