// First, as it may give the page its address.
import "./app/opens";
import { render } from "preact";
import { App } from "./app/App";
import "./styles/base.css";

const root = document.getElementById("root");
if (root) render(<App />, root);
